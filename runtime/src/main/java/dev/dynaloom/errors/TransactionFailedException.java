package dev.dynaloom.errors;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** DynamoDB cancelled a transaction. None of its operations applied. */
public final class TransactionFailedException extends DynaloomException {
  private static final long serialVersionUID = 1L;

  private final TreeMap<Integer, DynaloomException> failures;
  private final transient @Nullable ToIntFunction<Operation> positions;

  /** An operation of a transaction, as a {@code TxWrite} is. */
  public interface Operation {}

  /** Takes what each failed operation would have thrown alone, by its position. */
  public TransactionFailedException(
      Map<Integer, ? extends DynaloomException> failures, @Nullable Throwable cause) {
    this(failures, null, cause);
  }

  /** The same, with the way to find an operation's position, such as {@code writes::indexOf}. */
  public TransactionFailedException(
      Map<Integer, ? extends DynaloomException> failures,
      @Nullable ToIntFunction<Operation> positions,
      @Nullable Throwable cause) {
    super(null, describe(failures), cause);
    this.positions = positions;
    this.failures = new TreeMap<>(failures);
  }

  /** What each failed operation would have thrown alone, by its position, counted from 0. */
  public Map<Integer, DynaloomException> failures() {
    return Collections.unmodifiableMap(failures);
  }

  /** What the operation at a position would have thrown alone; empty if it was not at fault. */
  public Optional<DynaloomException> failureOf(int position) {
    return Optional.ofNullable(failures.get(position));
  }

  /**
   * What a write would have thrown alone; empty if it was not at fault.
   *
   * @throws IllegalArgumentException if neither it nor an equal one was part of the transaction
   * @throws IllegalStateException after serialisation, which keeps only the positions
   */
  public Optional<DynaloomException> failureOf(Operation write) {
    if (positions == null) {
      throw new IllegalStateException("This exception has no operations. Ask it by position.");
    }
    return failureOf(positions.applyAsInt(write));
  }

  private static String describe(Map<Integer, ? extends DynaloomException> failures) {
    StringBuilder text =
        new StringBuilder("The transaction was cancelled and nothing was written.");
    new TreeMap<>(failures)
        .forEach(
            (position, failure) ->
                text.append("\n  operation ")
                    .append(position)
                    .append(": ")
                    .append(failure.getMessage()));
    return text.toString();
  }
}
