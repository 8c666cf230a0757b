package dev.dynaloom.spi.codec;

import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Reads and writes the content of lists and sets. */
public final class Elements {
  private Elements() {}

  /** Adds the content of an open list or set to a collection, which must take all of it. */
  public static <E, C extends Collection<E>> C read(
      ItemReader in, StoredType type, Codec<E> codec, C target) {
    StoredType memberType = type.memberType();
    ItemReader content = in.enter();
    for (int index = 0; content.nextElement(); index++) {
      try {
        E element =
            memberType == null ? codec.readElement(content) : codec.read(content, memberType);
        if (!add(target, element) && (element == null || !codec.isStandIn(element))) {
          throw new CodecException(
              "The stored element equals an earlier one, and a set would drop it. Correct the item,"
                  + " or make the property a List.");
        }
      } catch (CodecException e) {
        throw e.atIndex(index);
      }
    }
    return target;
  }

  /** Writes an L. */
  public static <E> void writeList(ItemWriter out, Codec<E> codec, Collection<E> elements) {
    out.beginList(elements.size());
    int index = 0;
    try {
      for (E element : elements) {
        codec.writeElement(out, element);
        index++;
      }
    } catch (CodecException e) {
      throw e.atIndex(index);
    }
    out.endList();
  }

  /** Writes an SS, NS or BS, and refuses members that DynamoDB would. */
  public static <E> void writeSet(
      ItemWriter out, StoredType type, Codec<E> codec, Collection<E> members) {
    if (members.isEmpty()) {
      throw new CodecException("DynamoDB does not store an empty set. Use null in its place.");
    }
    Set<String> seen = codec.isExact() && members instanceof Set ? null : new HashSet<>();
    out.spend(members.size());
    out.begin(type, members.size());
    for (E member : members) {
      if (member == null) {
        throw notMember(type);
      } else if (seen == null) {
        codec.write(out, member);
      } else {
        writeIfNew(
            out, type, out.isExact() ? codec.toExact(member) : codec.toAttribute(member), seen);
      }
    }
    out.end(type);
  }

  private static void writeIfNew(
      ItemWriter out, StoredType type, AttributeValue member, Set<String> seen) {
    if (StoredType.of(member) != type.memberType()) {
      throw notMember(type);
    }
    String identity =
        switch (type) {
          case SS -> member.s();
          case NS -> Numbers.canonical(member.n());
          default -> member.b().asString(StandardCharsets.ISO_8859_1);
        };
    if (!seen.add(identity)) {
      throw new CodecException(
          "Two members of the set are equal once stored, as 1.0 and 1.00 are, and DynamoDB rejects"
              + " duplicates. Remove one, or use a list.");
    }
    RawCodec.INSTANCE.write(out, member);
  }

  private static <E> boolean add(Collection<E> target, @Nullable E element) {
    try {
      return target.add(element);
    } catch (RuntimeException e) {
      throw CodecException.thrownBy("Adding to a " + target.getClass().getName(), e);
    }
  }

  private static CodecException notMember(StoredType type) {
    return new CodecException(
        "A member of the set is null, empty or not of type "
            + type.memberType()
            + ", which a DynamoDB set cannot hold. Remove it, or use a list.");
  }
}
