package dev.dynaloom.spi.codec.nested;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Elements;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.StoredType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A list or a set. Either reads both; an empty set is absent, since DynamoDB rejects one. */
public final class CollectionCodec<E, C extends Collection<E>> extends Codec<C> {
  /** The class that is read into. */
  public enum Kind {
    ARRAY_LIST,
    LINKED_LIST,
    LINKED_HASH_SET,
    TREE_SET,
    ENUM_SET
  }

  private final Codec<E> element;
  private final Kind kind;
  private final @Nullable Supplier<C> newEnumSet;

  /** Whether an empty one is stored as nothing. */
  private final boolean isSet;

  private CollectionCodec(
      Codec<E> element, Kind kind, boolean isSet, @Nullable Supplier<C> newEnumSet) {
    super(isSet ? element.storedType().setType() : StoredType.L);
    this.element = element;
    this.kind = kind;
    this.isSet = isSet;
    this.newEnumSet = newEnumSet;
  }

  /** Generated code pairs the declared type with a kind that is one. What is read is mutable. */
  public static <E, C extends Collection<E>> Codec<C> of(Codec<E> element, Kind kind) {
    return new CollectionCodec<E, C>(element, kind, isSet(kind), null);
  }

  /** A set as an L, which is stored also when it is empty. */
  public static <E, C extends Collection<E>> Codec<C> listed(Codec<E> element, Kind kind) {
    return new CollectionCodec<E, C>(element, kind, false, null);
  }

  /** An {@code EnumSet}, as any other set or as a {@link #listed} one. */
  public static <E extends Enum<E>> Codec<EnumSet<E>> enumSet(
      Codec<E> element, Class<E> type, boolean listed) {
    return new CollectionCodec<E, EnumSet<E>>(
        element, Kind.ENUM_SET, !listed, () -> EnumSet.noneOf(type));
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
    }
    if (isSet(kind) && value instanceof SortedSet<?> sorted && sorted.comparator() != null) {
      checkDistinct(value, "differ only to its comparator, which is not stored");
    }
    // A set of objects is tried on every write, by reread.
    if (isSet(kind) && !isSet && !element.isExact() && !holdsObjects()) {
      checkDistinct(value.stream().map(element::rereadElement).toList(), "are equal once stored");
    }
  }

  @Override
  @SuppressWarnings("unchecked") // The kind is a C.
  public @Nullable C reread(C value) {
    if (kind == Kind.LINKED_HASH_SET && element.isExact() && value instanceof Set) {
      return isAbsent(value) ? null : (C) new LinkedHashSet<>(value);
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
        return storedType() == StoredType.L
            ? isSet(kind) && sameInAnyOrder(one, other)
            : super.sameContent(one, other);
      }
    }
    return true;
  }

  private boolean sameInAnyOrder(C one, C other) {
    Map<@Nullable E, @Nullable E> unmatched = new HashMap<>();
    other.forEach(member -> unmatched.put(member, member));
    for (E member : one) {
      // An equal member is the likely match, but a class need have no equals.
      boolean isEqual =
          unmatched.containsKey(member) && element.same(member, unmatched.get(member));
      if (isEqual) {
        unmatched.remove(member);
      } else if (!removeSame(member, unmatched.values().iterator())) {
        return false;
      }
    }
    return true;
  }

  private boolean removeSame(E member, Iterator<@Nullable E> candidates) {
    while (candidates.hasNext()) {
      if (element.same(member, candidates.next())) {
        candidates.remove();
        return true;
      }
    }
    return false;
  }

  /** The set that is read must tell the members apart. */
  private void checkDistinct(Collection<? extends @Nullable E> members, String otherwise) {
    C read = create();
    try {
      read.addAll(members);
    } catch (RuntimeException e) {
      throw CodecException.thrownBy("Adding to a " + read.getClass().getName(), e);
    }
    if (read.size() != members.size()) {
      throw new CodecException(
          "Two members of the set "
              + otherwise
              + ", so they could not be read back. Remove one, or use a list.");
    }
  }

  @Override
  protected Object form() {
    return List.of(storedType(), element, isSet(kind));
  }

  private static boolean isSet(Kind kind) {
    return kind != Kind.ARRAY_LIST && kind != Kind.LINKED_LIST;
  }

  // The kind is a C. A Deque must take null elements.
  @SuppressWarnings({"unchecked", "JdkObsolete"})
  private C create() {
    if (kind == Kind.ARRAY_LIST) {
      return (C) new ArrayList<E>();
    } else if (kind == Kind.LINKED_HASH_SET) {
      return (C) new LinkedHashSet<E>();
    } else if (newEnumSet != null) {
      return newEnumSet.get();
    }
    return kind == Kind.TREE_SET ? (C) new TreeSet<E>() : (C) new LinkedList<E>();
  }

  @Override
  public Forms forms() {
    return Forms.ofCollection(isSet(kind), storedType(), element);
  }

  @Override
  public List<Codec<?>> parts() {
    return List.of(element);
  }

  @Override
  protected AttributeValue keepUnknown(AttributeValue own, @Nullable AttributeValue stored) {
    List<AttributeValue> elements =
        new Counterparts<>(
                element,
                Items.elements(own).toList(),
                stored == null ? List.of() : Items.elements(stored).toList())
            .withUnknowns(isSet(kind));
    return own.hasL()
            || elements.stream().anyMatch(it -> StoredType.of(it).setType() != storedType())
        ? AttributeValue.fromL(elements)
        : Items.setOf(storedType(), elements);
  }

  @Override
  public Description describe() {
    return Description.around(
        isSet ? "set" : isSet(kind) ? "listed-set" : "list", List.of(element));
  }
}
