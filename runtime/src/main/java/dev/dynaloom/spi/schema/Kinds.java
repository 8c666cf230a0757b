package dev.dynaloom.spi.schema;

import dev.dynaloom.schema.ItemSchema;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The inside of an {@link ItemSchema}: the kinds of item that a repository stores.
 *
 * @param <E> the entity, or the sealed interface
 */
public sealed interface Kinds<E> permits EntitySchema, FamilySchema {
  /** The inside of a generated schema. */
  @SuppressWarnings("unchecked") // Both implementations give the two interfaces one E.
  static <E> Kinds<E> of(ItemSchema<E, ?> schema) {
    return (Kinds<E>) schema;
  }

  /** The same schema as its users know it. */
  default ItemSchema<?, ?> outside() {
    return (ItemSchema<?, ?>) this;
  }

  /** The table's name as declared, without a prefix. */
  String tableName();

  /** The entities whose items this schema reads. */
  List<EntitySchema<? extends E, ?>> members();

  /** Every entity known to live in the same table, from which its definition is merged. */
  List<EntitySchema<?, ?>> tableMembers();

  /** Reads an item of a member, of which an index or a projection may give only a part. */
  Values read(ItemReader in, boolean partial);

  /** Reads an item that was asked for by key; null if it is of no member's kind. */
  @Nullable Values readIfMember(ItemReader in, boolean partial);

  /** Builds the entity from what {@link #read} gave. */
  E checkedCreate(Values values);

  /** The member that some values were read as. */
  EntitySchema<? extends E, ?> memberOf(Values values);
}
