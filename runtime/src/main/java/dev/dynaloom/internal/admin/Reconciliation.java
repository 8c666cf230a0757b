package dev.dynaloom.internal.admin;

import dev.dynaloom.errors.TableMismatchException;
import dev.dynaloom.errors.TableNotReadyException;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.table.Failures;
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.table.Difference;
import dev.dynaloom.table.Difference.Kind;
import dev.dynaloom.table.Difference.Resolution;
import dev.dynaloom.table.MigrationOptions;
import dev.dynaloom.table.MigrationProgress;
import dev.dynaloom.table.TableDefinition;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.ContinuousBackupsUnavailableException;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;
import software.amazon.awssdk.services.dynamodb.model.LimitExceededException;
import software.amazon.awssdk.services.dynamodb.model.ResourceInUseException;

/**
 * One run that brings a table to its definition. Each round looks at the live table and takes one
 * step, so a run that was interrupted, or that races with another, ends in the same place.
 */
final class Reconciliation {
  private static final Duration SHORTEST_PAUSE = Duration.ofMillis(20);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);

  /** The steps that go through UpdateTable, which takes one change at a time. */
  private static final Set<Kind> EXCLUSIVE =
      Set.of(Kind.INDEX_MISSING, Kind.STREAM, Kind.DELETION_PROTECTION);

  /** How long a description may lag behind a change. */
  private static final Duration DESCRIPTION_LAG = Duration.ofSeconds(2);

  private final String table;
  private final TableDefinition wanted;
  private final Predicate<Difference> permitted;
  private final String refusal;
  private final MigrationOptions options;
  private final long started = System.nanoTime();
  private final Set<Difference> sent = new HashSet<>();
  private final Map<Difference, Rejection> rejected = new HashMap<>();
  private @Nullable RuntimeException lastRejection;

  private record Rejection(RuntimeException failure, Duration standsFrom) {}

  /**
   * @param permitted the steps that this run may take
   * @param refusal what to say if the table needs another
   */
  Reconciliation(
      Target<?> target,
      TableDefinition wanted,
      Predicate<Difference> permitted,
      String refusal,
      MigrationOptions options) {
    table = target.table();
    this.wanted = wanted;
    this.permitted = permitted;
    this.refusal = refusal;
    this.options = options;
  }

  /** Gives whether this run changed anything. */
  Flow<Boolean> run() {
    return look().then(live -> advance(live.orElse(null)));
  }

  /** Fails if a run would be refused, and changes nothing. */
  Flow<List<Difference>> check() {
    return look().map(live -> stepsFor(live.orElse(null)));
  }

  private Flow<Optional<LiveTable>> look() {
    return LiveTable.read(table, wanted.ttlAttribute().isPresent(), wanted.pointInTimeRecovery());
  }

  private Flow<Boolean> advance(@Nullable LiveTable live) {
    List<Difference> steps = stepsFor(live);
    if (steps.isEmpty()) {
      return Flow.of(!sent.isEmpty());
    }
    Difference step =
        steps.stream().filter(Reconciliation::isWait).findFirst().orElse(steps.get(0));
    Duration elapsed = elapsed();
    Rejection rejection = rejected.get(step);
    if (rejection != null && elapsed.compareTo(rejection.standsFrom()) >= 0) {
      throw explained(rejection.failure());
    }
    options.progress().accept(new MigrationProgress(step, steps.size(), elapsed));
    boolean blocked = live != null && live.isChanging() && EXCLUSIVE.contains(step.kind());
    if (isWait(step) || sent.contains(step) || rejection != null || blocked) {
      return pause(step, elapsed);
    }
    return new TableChanges(table, wanted)
        .resolve(step, live)
        .map(response -> sent.add(step))
        .recover(failure -> note(step, failure))
        .then(accepted -> accepted || rejected.containsKey(step) ? run() : pause(step, elapsed));
  }

  private List<Difference> stepsFor(@Nullable LiveTable live) {
    List<Difference> steps = new ArrayList<>(Comparison.of(wanted, live));
    steps.removeIf(step -> step.resolution() == Resolution.NOT_NEEDED);
    String refused =
        steps.stream()
            .filter(
                step ->
                    step.resolution() == Resolution.MANUAL
                        || !(isWait(step) || permitted.test(step)))
            .map(step -> "\n- " + step)
            .collect(Collectors.joining());
    if (!refused.isEmpty()) {
      throw new TableMismatchException(table, refusal + refused);
    }
    return steps;
  }

  private static boolean isWait(Difference step) {
    return step.kind() == Kind.TABLE_NOT_READY || step.kind() == Kind.INDEX_NOT_READY;
  }

  /**
   * A rejection stands only if later looks still find the difference: another run, or this one's
   * own first attempt whose reply was lost, may have resolved it.
   */
  private Flow<Boolean> note(Difference step, RuntimeException failure) {
    if (!(failure instanceof DynamoDbException)) {
      return Flow.fail(failure);
    }
    lastRejection = failure;
    if (!isTooEarly(failure)) {
      // DynamoDB calls a change invalid if it has been made already.
      Duration lag = Failures.isValidation(failure) ? DESCRIPTION_LAG : Duration.ZERO;
      rejected.put(step, new Rejection(failure, elapsed().plus(lag)));
    }
    return Flow.of(false);
  }

  private static boolean isTooEarly(RuntimeException failure) {
    if (failure instanceof LimitExceededException) {
      // Only its text tells a limit on concurrent changes from a quota.
      return says(failure, "simultaneously");
    }
    return failure instanceof ResourceInUseException
        || failure instanceof ContinuousBackupsUnavailableException
        || Failures.isThrottling(failure);
  }

  private RuntimeException explained(RuntimeException rejection) {
    return says(rejection, "modified multiple times")
        ? new TableNotReadyException(
            table,
            "TTL was changed a short while ago, and DynamoDB allows that once an hour. Call again"
                + " later.",
            rejection)
        : rejection;
  }

  private static boolean says(RuntimeException failure, String words) {
    return String.valueOf(failure.getMessage()).contains(words);
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - started);
  }

  /** Pauses for a quarter of the time so far, which is quick on a small table and calm on a big. */
  private Flow<Boolean> pause(Difference step, Duration elapsed) {
    Duration left = options.timeLimit().minus(elapsed);
    if (left.compareTo(Duration.ZERO) <= 0) {
      throw new TableNotReadyException(
          table,
          "The time limit of "
              + options.timeLimit()
              + " has passed. "
              + step.problem()
              + " DynamoDB carries on with what it has begun: call again to wait and finish.",
          lastRejection);
    }
    Duration pause = SHORTEST_PAUSE.plus(elapsed.dividedBy(4));
    return Flow.after(Collections.min(List.of(pause, LONGEST_PAUSE, left)), this::run);
  }
}
