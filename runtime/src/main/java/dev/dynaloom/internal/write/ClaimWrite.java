package dev.dynaloom.internal.write;

import dev.dynaloom.errors.DynaloomException;
import dev.dynaloom.errors.TransactionFailedException;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.plan.ClaimChange;
import dev.dynaloom.internal.plan.Draft;
import dev.dynaloom.internal.plan.GuardedWrite;
import dev.dynaloom.internal.plan.Refusals;
import dev.dynaloom.internal.table.ClaimsTable;
import dev.dynaloom.internal.table.Failures;
import dev.dynaloom.internal.table.ItemKey;
import dev.dynaloom.internal.table.TransactionRules;
import dev.dynaloom.internal.wire.Wire;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;

/**
 * The one write of a claim in a transaction. DynamoDB allows no second, so where one step releases
 * a value that another takes, this hands it over.
 */
final class ClaimWrite {
  private final ClaimChange change;
  private final ClaimsTable table;

  /** The steps for whose items the claim may be. The one that takes it, if any, is first. */
  private final List<Step<?>> parties = new ArrayList<>(2);

  private boolean isTaken;

  private ClaimWrite(ClaimChange change, ClaimsTable table) {
    this.change = change;
    this.table = table;
  }

  /** Those that some steps' plans need. Refuses two steps that take one value. */
  static List<ClaimWrite> of(List<Step<?>> steps) {
    Map<TransactionRules.Place, ClaimWrite> writes = new LinkedHashMap<>();
    for (Step<?> step : steps) {
      for (ClaimChange change : step.claims()) {
        ClaimsTable table = new ClaimsTable(step.intent.target());
        ClaimWrite write =
            writes.computeIfAbsent(
                new TransactionRules.Place(table.name(), new ItemKey(change.claim(), "")),
                place -> new ClaimWrite(change, table));
        if (change.takes() && write.isTaken) {
          DynaloomException clash =
              Refusals.taken(step.draft(), change.rule(), write.step().draft().key(), null, null);
          throw new TransactionFailedException(Map.of(steps.indexOf(step), clash), null);
        }
        write.isTaken |= change.takes();
        write.parties.add(change.takes() ? 0 : write.parties.size(), step);
      }
    }
    return List.copyOf(writes.values());
  }

  /** The step that answers for a refusal. */
  Step<?> step() {
    return parties.get(0);
  }

  GuardedWrite write() {
    List<Map<String, AttributeValue>> keys = parties.stream().map(it -> it.draft().key()).toList();
    return GuardedWrite.beside(
        step().draft(),
        isTaken
            ? table.take(change.rule(), change.claim(), keys.get(0), keys)
            : table.release(change.claim(), keys));
  }

  /**
   * Finds out why the claim was refused. Gives empty once another attempt may succeed.
   *
   * @param returned the stored claim, if it came with the refusal
   * @param unsettled the steps whose own writes were refused too, so that their claims are in doubt
   */
  Flow<Optional<DynaloomException>> judge(
      Wire wire, Map<String, AttributeValue> returned, List<Step<?>> unsettled, Throwable cause) {
    if (parties.stream().anyMatch(unsettled::contains)) {
      return Flow.of(Optional.empty());
    } else if (!isTaken) {
      // A duplicate that was written without a claim has none to release.
      parties.forEach(party -> party.forgo(change.claim()));
      return Flow.of(Optional.empty());
    }
    return (returned.isEmpty() ? table.read(wire, change.claim()) : Flow.of(returned))
        .then(
            stored ->
                stored.isEmpty() || isForAny(stored, parties) || isForAny(stored, unsettled)
                    ? Flow.of(Optional.empty())
                    : contest(wire, stored, cause));
  }

  /** DynamoDB does not say which table it did not find. */
  RuntimeException explained(RuntimeException failure) {
    return failure instanceof ResourceNotFoundException
        ? Failures.translate(table.owners().table() + " or " + table.name(), failure)
        : failure;
  }

  private boolean isForAny(Map<String, AttributeValue> stored, List<Step<?>> steps) {
    return steps.stream()
        .map(Step::draft)
        .anyMatch(
            it ->
                it.schema().uniques().contains(change.rule())
                    && ClaimsTable.isFor(stored, it.key()));
  }

  private Flow<Optional<DynaloomException>> contest(
      Wire wire, Map<String, AttributeValue> stored, Throwable cause) {
    Draft<?> draft = step().draft();
    return new DeadClaims(table.owners(), wire, draft.schema(), change.rule())
        .removeUnlessHeld(stored, true)
        .map(
            holder ->
                holder.isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                        Refusals.taken(
                            draft, change.rule(), table.ownerIn(stored), holder, cause)));
  }
}
