package dev.dynaloom.spi.codec.nested;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Elements;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.StoredType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A list or a set. Either reads both; an empty set is absent, since DynamoDB rejects one. */
public final class CollectionCodec<E, C extends Collection<E>> extends Codec<C> {
  /** The class that is read into. */
  public enum Kind {
    ARRAY_LIST,
    LINKED_LIST,
    LINKED_HASH_SET,
    TREE_SET
  }

  private final Codec<E> element;
  private final Kind kind;
  private final boolean isSet;

  private CollectionCodec(Codec<E> element, Kind kind) {
    super(isSet(kind) ? element.storedType().setType() : StoredType.L);
    this.element = element;
    this.kind = kind;
    this.isSet = isSet(kind);
  }

  /** Generated code pairs the declared type with a kind that is one. What is read is mutable. */
  public static <E, C extends Collection<E>> Codec<C> of(Codec<E> element, Kind kind) {
    return new CollectionCodec<E, C>(element, kind);
  }

  @Override
  public @Nullable C absent() {
    return isSet ? create() : null;
  }

  @Override
  public boolean isAbsent(C value) {
    return isSet && value.isEmpty();
  }

  @Override
  public Codec<?> element() {
    return element;
  }

  @Override
  public C read(ItemReader in, StoredType type) {
    if (type != StoredType.L && type.memberType() == null) {
      throw wrongType(type);
    }
    C elements = Elements.read(in, type, element, create());
    if (type == StoredType.L && storedType() != type) {
      for (E member : elements) {
        if (member == null) {
          throw new CodecException(
              "The stored list has a NULL, which a set cannot hold. Correct the item, or make the"
                  + " property a List.");
        }
      }
    }
    return elements;
  }

  @Override
  public void write(ItemWriter out, C value) {
    if (storedType() == StoredType.L) {
      Elements.writeList(out, element, value);
    } else {
      Elements.writeSet(out, storedType(), element, value);
      if (value instanceof SortedSet<?> sorted && sorted.comparator() != null) {
        checkDistinct(value);
      }
    }
  }

  @Override
  @SuppressWarnings("unchecked") // The kind is a C.
  public @Nullable C reread(C value) {
    if (kind == Kind.LINKED_HASH_SET && element.isExact() && value instanceof Set) {
      return value.isEmpty() ? null : (C) new LinkedHashSet<>(value);
    } else if (kind != Kind.ARRAY_LIST && !holdsObjects()) {
      return super.reread(value);
    }
    List<@Nullable E> copy = new ArrayList<>(value);
    for (int i = 0; !element.isExact() && i < copy.size(); i++) {
      try {
        copy.set(i, element.rereadElement(copy.get(i)));
      } catch (CodecException e) {
        throw e.atIndex(i);
      }
    }
    // Only the stored form shows what any other collection makes of them.
    return kind == Kind.ARRAY_LIST ? (C) copy : super.reread(value);
  }

  @Override
  public boolean holdsObjects() {
    return element.holdsObjects();
  }

  @Override
  protected boolean sameContent(C one, C other) {
    if (one.size() != other.size()) {
      return false;
    }
    Iterator<E> others = other.iterator();
    for (E member : one) {
      if (!element.same(member, others.next())) {
        return storedType() != StoredType.L && super.sameContent(one, other);
      }
    }
    return true;
  }

  /** The comparator is not stored, so the set that is read must tell the members apart without. */
  private void checkDistinct(C members) {
    C read = create();
    try {
      read.addAll(members);
    } catch (RuntimeException e) {
      throw CodecException.thrownBy("Adding to a " + read.getClass().getName(), e);
    }
    if (read.size() != members.size()) {
      throw new CodecException(
          "Two members of the set differ only to its comparator, which is not stored, so they"
              + " could not be read back. Remove one, or use a list.");
    }
  }

  @Override
  protected Object form() {
    return List.of(storedType(), element);
  }

  private static boolean isSet(Kind kind) {
    return kind == Kind.LINKED_HASH_SET || kind == Kind.TREE_SET;
  }

  // The kind is a C. A Deque must take null elements.
  @SuppressWarnings({"unchecked", "JdkObsolete"})
  private C create() {
    if (kind == Kind.ARRAY_LIST) {
      return (C) new ArrayList<E>();
    } else if (kind == Kind.LINKED_HASH_SET) {
      return (C) new LinkedHashSet<E>();
    }
    return kind == Kind.TREE_SET ? (C) new TreeSet<E>() : (C) new LinkedList<E>();
  }
}
