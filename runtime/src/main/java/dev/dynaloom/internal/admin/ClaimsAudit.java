package dev.dynaloom.internal.admin;

import dev.dynaloom.errors.TableNotFoundException;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.plan.Flaw.Cause;
import dev.dynaloom.internal.plan.Flaws;
import dev.dynaloom.internal.table.ClaimsTable;
import dev.dynaloom.internal.table.Holdings;
import dev.dynaloom.internal.table.InFlight;
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.UniqueRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** An audit's work on unique values: it looks each one's claim up. Thread-safe. */
final class ClaimsAudit {
  private final TableScan scan;
  private final Target<?> target;
  private final ClaimsTable claims;
  private volatile boolean lacksTable;

  ClaimsAudit(TableScan scan) {
    this.scan = scan;
    target = scan.target();
    claims = new ClaimsTable(target);
  }

  /** Adds to the flaws of a live item. */
  Flow<Boolean> inspect(EntitySchema<?, ?> kind, Map<String, AttributeValue> item, Flaws flaws) {
    List<Flow<Optional<Cause>>> checks = new ArrayList<>();
    try {
      Holdings.of(kind, item)
          .forEach(
              (claim, rule) ->
                  checks.add(
                      Flow.defer(() -> flawOf(kind, rule, claim, kind.keyIn(item)))
                          .map(
                              flaw -> {
                                flaw.ifPresent(it -> flaws.add(it, rule.property(), item));
                                return flaw;
                              })));
    } catch (CodecException failure) {
      flaws.add(Cause.UNWRITABLE, failure, item);
    }
    return InFlight.forEach(checks, 1, done -> {});
  }

  private Flow<Optional<Cause>> flawOf(
      EntitySchema<?, ?> kind, UniqueRule rule, String claim, Map<String, AttributeValue> key) {
    Flow<Optional<Cause>> withoutTable = Flow.of(Optional.of(Cause.NO_CLAIMS_TABLE));
    if (lacksTable) {
      return withoutTable;
    }
    return scan.patiently(claims.read(target.wire(), claim))
        .then(
            stored ->
                ClaimsTable.isFor(stored, key)
                    ? Flow.of(Optional.<Cause>empty())
                    : ofUnclaimed(kind, rule, claim, key, stored))
        .recover(
            failure -> {
              if (!(failure instanceof TableNotFoundException)) {
                return Flow.fail(failure);
              }
              lacksTable = true;
              return withoutTable;
            });
  }

  /** The item is read again, since it may have given its value up after it was scanned. */
  private Flow<Optional<Cause>> ofUnclaimed(
      EntitySchema<?, ?> kind,
      UniqueRule rule,
      String claim,
      Map<String, AttributeValue> key,
      Map<String, AttributeValue> stored) {
    Flow<Boolean> isTaken =
        stored.isEmpty() ? Flow.of(false) : holds(kind, rule, claim, claims.ownerIn(stored));
    return holds(kind, rule, claim, key)
        .then(
            still ->
                still
                    ? isTaken.map(taken -> Optional.of(taken ? Cause.DUPLICATE : Cause.UNCLAIMED))
                    : Flow.of(Optional.empty()));
  }

  private Flow<Boolean> holds(
      EntitySchema<?, ?> kind, UniqueRule rule, String claim, Map<String, AttributeValue> key) {
    return scan.patiently(target.storedItem(target.wire(), key))
        .map(
            item ->
                Holdings.mayHold(kind, rule, item, claim)
                    && !kind.roles().isExpired(item, target.now()));
  }
}
