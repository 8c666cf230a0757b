package dev.dynaloom.spi.schema;

import dev.dynaloom.schema.ItemSchema;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.Values;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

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

  /**
   * Reads an item, of which an index or a projection may give only a part; null if it is of no
   * member's kind. It may also fail on such an item.
   */
  @Nullable Values readIfMember(ItemReader in, Extent extent);

  /**
   * The member that a stored item belongs to; null if it is of another kind.
   *
   * @throws CodecException if nothing tells
   */
  @Nullable EntitySchema<? extends E, ?> ownerOf(Map<String, AttributeValue> item);

  /** Whether nothing tells if a stored item belongs to a member. */
  default boolean isDoubtful(Map<String, AttributeValue> item) {
    try {
      ownerOf(item);
      return false;
    } catch (CodecException doubt) {
      return true;
    }
  }

  /** Builds the entity from what {@link #readIfMember} gave. */
  E checkedCreate(Values values);

  /** The member that some values were read as. */
  EntitySchema<? extends E, ?> memberOf(Values values);
}
