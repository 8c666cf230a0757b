package dev.dynaloom.spi.schema;

import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The key of the table or of one index.
 *
 * @param kind which of the three it is
 * @param name the index's name; empty for the table
 * @param partition the partition key's attributes
 * @param sort the sort key's attributes, if any
 * @param included the attributes projected beside the keys, or null for all
 */
public record IndexSchema(
    Kind kind,
    String name,
    List<KeyAttribute> partition,
    List<KeyAttribute> sort,
    @Nullable List<Property<?>> included) {
  private static final int MAX_PARTITION_BYTES = 2048;
  private static final int MAX_SORT_BYTES = 1024;

  /** What a key belongs to. */
  public enum Kind {
    TABLE,
    GLOBAL,
    LOCAL
  }

  /** A global index that projects everything. */
  public static IndexSchema global(
      String name, List<KeyAttribute> partition, List<KeyAttribute> sort) {
    return new IndexSchema(Kind.GLOBAL, name, partition, sort, null);
  }

  /** A local index that projects everything. It gets the table's partition key. */
  public static IndexSchema local(String name, KeyAttribute sort) {
    return new IndexSchema(Kind.LOCAL, name, List.of(), List.of(sort), null);
  }

  /** This index with only the keys and these properties. */
  public IndexSchema projecting(Property<?>... properties) {
    return new IndexSchema(kind, name, partition, sort, List.of(properties));
  }

  /** The partition key's attributes, then the sort key's. */
  public List<KeyAttribute> keys() {
    List<KeyAttribute> keys = new ArrayList<>(partition);
    keys.addAll(sort);
    return keys;
  }

  /** A bound on a part of the sort key, in the form by which that key is in order. */
  public AttributeValue asSorted(Property<?> part, AttributeValue bound) {
    KeyTemplate template = sort.get(0).template();
    int index = sort.get(0).parts().stream().map(Property::slot).toList().indexOf(part.slot());
    return template == null || index < 0 || bound.s() == null
        ? bound
        : AttributeValue.fromS(template.bound(index, bound.s()));
  }

  /** Refuses a value that DynamoDB would not take for one of this key's attributes. */
  public void check(KeyAttribute key, AttributeValue value) {
    if (key.type() != StoredType.N) {
      checkLength(key, Items.sizeOf(value));
    }
  }

  /**
   * The same for the partition or the sort key, whose limit holds for the sum of its attributes.
   */
  public void check(
      List<KeyAttribute> keys, Function<KeyAttribute, @Nullable AttributeValue> values) {
    long bytes = 0;
    for (KeyAttribute key : keys) {
      AttributeValue value = values.apply(key);
      if (value != null) {
        check(key, value);
        bytes += Items.sizeOf(value);
        if (bytes > limitOf(key)) {
          throw new CodecException(
                  "takes the attributes of a key of index "
                      + name
                      + " to "
                      + bytes
                      + " bytes, and together they may have "
                      + limitOf(key)
                      + ". Shorten them.")
              .within(key.stored().name());
        }
      }
    }
  }

  private int limitOf(KeyAttribute key) {
    return sort.contains(key) ? MAX_SORT_BYTES : MAX_PARTITION_BYTES;
  }

  void check(KeyAttribute key, Values values) {
    if (key.type() == StoredType.B) {
      AttributeValue bytes = Slots.attribute(key.stored(), values);
      if (bytes != null) {
        check(key, bytes);
      }
    } else if (key.type() == StoredType.S && key.stored().codec().fixedWidth() == 0) {
      String text = Slots.text(key.stored(), values);
      // Three bytes a char at most, so short text needs no counting.
      if (text != null && (text.isEmpty() || text.length() * 3L > MAX_SORT_BYTES)) {
        checkLength(key, Items.utf8Length(text));
      }
    }
  }

  private void checkLength(KeyAttribute key, long bytes) {
    if (bytes > 0 && bytes <= MAX_SORT_BYTES) {
      return;
    }
    int limit = limitOf(key);
    if (bytes == 0 || bytes > limit) {
      String owner = kind == Kind.TABLE ? "the table" : "index " + name;
      String hint = bytes == 0 && kind != Kind.TABLE ? " Null leaves an item out of an index." : "";
      throw new CodecException(
              "is a key of "
                  + owner
                  + ", so it must have 1 to "
                  + limit
                  + " bytes, and has "
                  + bytes
                  + "."
                  + hint)
          .within(key.stored().name());
    }
  }
}
