package dev.dynaloom.internal.plan;

import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.plan.Checks.Reason;
import dev.dynaloom.internal.table.Guards;
import dev.dynaloom.spi.schema.EntitySchema;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What every plan of a draft starts from.
 *
 * @param seen the stored item: null if it was not looked at, and empty if there was none
 * @param expired the item whose count the write continues. It is planned as if there were none
 */
record Planning<E>(
    Draft<E> draft,
    @Nullable Map<String, AttributeValue> seen,
    Checks checks,
    @Nullable Map<String, AttributeValue> expired) {
  static <E> Planning<E> of(Draft<E> draft, @Nullable Map<String, AttributeValue> stored) {
    EntitySchema<E, ?> schema = draft.schema();
    boolean continuesCount = draft.continuesCount();
    Map<String, AttributeValue> expired =
        continuesCount && stored != null && schema.roles().isExpired(stored, draft.now())
            ? stored
            : null;
    Map<String, AttributeValue> seen = expired == null ? stored : Map.of();
    Checks checks = new Checks(schema, draft.now(), seen);
    draft.intent().requireAsRead(checks);
    if (continuesCount) {
      checks.require(Reason.GUESS, Nodes.not(Guards.expired(schema, draft.now())));
    }
    return new Planning<>(
        expired == null ? draft : draft.succeeding(expired), seen, checks, expired);
  }

  /** The item is the one that the draft's entity was read from. */
  void requireEntity() {
    checks.requireVersionOf(draft.given());
    CountedVersions.requireSameItem(draft, seen, checks);
  }
}
