package dev.dynaloom.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The partition key: a member, or, on the type, an attribute composed from several properties.
 *
 * <p>A template is text with parts, such as <code>USER#{userId}#{day}</code>. <code>{count:10}
 * </code> pads a whole number to ten digits, which makes it sort in order. Doubled braces stand for
 * themselves. Two parts need text between them.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD})
public @interface PartitionKey {
  /** The key attribute's name. Required on a type; on a member it defaults to the member's. */
  String name() default "";

  /** How the key is composed. Required on a type. */
  String template() default "";

  /**
   * Spreads each key over this many partitions, by appending {@code #} and a shard's number.
   * Queries read all of them. The count is part of the stored format.
   */
  int shards() default 1;

  /** The property whose hash picks the shard. For a table, it must be a part of the table's key. */
  String shardBy() default "";

  /**
   * How parts are kept apart. It must be stated where a part of free text ends at a character that
   * is common in values, such as a hyphen.
   */
  Escaping escaping() default Escaping.ESCAPED;

  /**
   * Whether the key is stored in lower case, as ElectroDB does. The parts' attributes keep their
   * case. Values that differ only in case then give one key, and key conditions ignore case.
   */
  boolean lowerCase() default false;

  /**
   * For an index: whether a null part ends the key, as in ElectroDB, and leaves the item in the
   * index. The key is left out only if no part of the index's keys has a value.
   */
  boolean endsAtNull() default false;
}
