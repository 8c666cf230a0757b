package dev.dynaloom.internal.plan;

import dev.dynaloom.errors.AppliedButUnreadableException;
import dev.dynaloom.internal.plan.Intent.Verb;
import dev.dynaloom.internal.plan.ItemPipeline.Stamps;
import dev.dynaloom.internal.table.ItemKey;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.EntitySchema;
import java.time.Instant;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * An intent with all that could differ from one plan to the next fixed: its time, its generated ids
 * and the members of a mutable entity. Planning it is a pure function.
 *
 * @param given the subject's slots as the caller gave them
 * @param stamped the same with their stamps and the table's key
 * @param <E> the entity
 */
public record Draft<E>(Intent<E> intent, Instant now, Values given, Values stamped) {
  public static <E> Draft<E> of(Intent<E> intent) {
    return of(intent, intent.values(), intent.target().now());
  }

  public static <E> Draft<E> of(Intent<E> intent, Values given, Instant now) {
    ItemPipeline<E> pipeline = new ItemPipeline<>(intent.schema());
    if (intent.verb().storesEntity()) {
      Stamps stamps = intent.verb() == Verb.INSERT ? Stamps.FIRST : Stamps.NEXT;
      return new Draft<>(intent, now, given, pipeline.stamp(given, now, stamps));
    }
    if (intent.verb() != Verb.BACKFILL) {
      intent.schema().keys().completeTableKey(given);
    }
    if (intent.verb() == Verb.UPDATE) {
      pipeline.stampTimes(given, now, intent.creates());
    }
    return new Draft<>(intent, now, given, given);
  }

  public EntitySchema<E, ?> schema() {
    return intent.schema();
  }

  public String table() {
    return intent.target().table();
  }

  public Map<String, AttributeValue> key() {
    return schema().keys().keyOf(stamped);
  }

  public ItemKey itemKey() {
    return ItemKey.of(schema(), stamped);
  }

  ItemPipeline<E> pipeline() {
    return new ItemPipeline<>(schema());
  }

  /** Gives the caller's entity, if it is mutable, the version, times and ids that were stored. */
  @SuppressWarnings("unchecked") // Only a write of an entity has stamps.
  public void applyStamps(Values stored) {
    try {
      schema().applyStamps((E) intent.subject(), stored);
    } catch (RuntimeException e) {
      throw new AppliedButUnreadableException(
          table(),
          "the write applied, but a setter of "
              + schema().typeName()
              + " refused its new version, time or id. Do not repeat it.",
          e);
    }
  }
}
