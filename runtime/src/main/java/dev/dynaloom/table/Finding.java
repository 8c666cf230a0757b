package dev.dynaloom.table;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One problem that an audit found, in one place of one entity's items. Only its examples hold what
 * may be personal data, and its text leaves them out.
 *
 * @param kind what is wrong
 * @param entity the entity's simple name; empty if none is known
 * @param path the stored names, such as {@code lines[].tags[key]}; empty for the item as a whole
 * @param count the items that have the problem
 * @param examples up to five of them
 * @param problem what is wrong, in plain words
 * @param remedy what resolves it
 */
public record Finding(
    Kind kind,
    String entity,
    String path,
    long count,
    List<Example> examples,
    String problem,
    String remedy) {

  /** What is wrong. Those that hide an item come first. */
  public enum Kind {
    /** The entity cannot read the item. */
    UNREADABLE,
    /** The item is of no entity that is known for the table, or nothing tells of which. */
    UNKNOWN_KIND,
    /** The item's table key is not the one that its values give, so a get would miss it. */
    UNREACHABLE_KEY,
    /** The entity reads the item, and would refuse to write it back. */
    UNWRITABLE,
    /** The item has a unique value that another item holds. */
    DUPLICATE_VALUE,
    /** The item's unique value has no claim, so a look-up misses it and a write can repeat it. */
    UNCLAIMED_VALUE,
    /** The item lacks a key that its values give, so it is not in that index. */
    MISSING_INDEX_KEY,
    /** An index key is not the one that the item's values give, or is of another template. */
    STALE_INDEX_KEY,
    /** An index key has a part that the item lacks: it is stale, or that part's only copy. */
    PART_ONLY_IN_KEY,
    /** A derived attribute outside the indexes is missing, or is not what the entity derives. */
    STALE_DERIVED_VALUE,
    /** Only the item's key tells its kind. */
    MISSING_DISCRIMINATOR,
    /** DynamoDB ignores the item's expiry time, or it is in a finer unit than seconds. */
    NEVER_EXPIRES,
    /** The item has something that the entity does not hold, so {@code put} would erase it. */
    ERASED_BY_PUT,
    /** Only an {@code @UnknownValue} stands for a stored value. */
    UNKNOWN_VALUE,
    /** A value reads well, and would be written in another form. */
    OTHER_FORM
  }

  /**
   * One item that has the problem. All of this may be personal data.
   *
   * @param key the item's table key, as the SDK takes it
   * @param path the first place with the problem, with the indexes of lists and the keys of maps
   * @param value what is stored there; null if nothing is, it is large, or the place is not known
   */
  public record Example(
      Map<String, AttributeValue> key, String path, @Nullable AttributeValue value) {

    /** Copies the key. */
    public Example {
      key = Collections.unmodifiableMap(new LinkedHashMap<>(key));
    }

    @Override
    public String toString() {
      return "An item with the key attributes " + key.keySet();
    }
  }

  /** Copies the list. */
  public Finding {
    examples = List.copyOf(examples);
  }

  /** The table keys of the examples. */
  public List<Map<String, AttributeValue>> keys() {
    return examples.stream().map(Example::key).toList();
  }

  @Override
  public String toString() {
    String place = entity.isEmpty() || path.isEmpty() ? entity + path : entity + "." + path;
    return (kind + " " + place).strip()
        + ", "
        + Audit.counted(count, "item")
        + ". "
        + problem
        + " "
        + remedy;
  }
}
