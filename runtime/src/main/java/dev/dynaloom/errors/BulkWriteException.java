package dev.dynaloom.errors;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;

/**
 * A bulk write did not finish. Each entry of its input was written, or is in exactly one of {@link
 * #notWritten}, {@link #outcomeUnknown} and {@link #unread}. Entries are the entities or keys that
 * the caller passed.
 */
public final class BulkWriteException extends DynaloomException {
  private static final long serialVersionUID = 1L;

  /**
   * One entry that was not confirmed.
   *
   * @param entry the entity or key
   * @param reason why, such as a {@link VersionConflictException}
   */
  public record Failure(Object entry, RuntimeException reason) {}

  private final long written;
  private final transient List<?> saved;
  private final transient List<Failure> failures;
  private final transient Iterator<?> unread;

  /** Takes what was saved and the failures, both in input order, and the rest of the input. */
  public BulkWriteException(
      String table,
      long written,
      List<?> saved,
      List<Failure> failures,
      Iterator<?> unread,
      Throwable cause) {
    super(table, describe(written, failures, cause), cause);
    this.written = written;
    this.saved = List.copyOf(saved);
    this.failures = List.copyOf(failures);
    this.unread = unread;
  }

  /** How many entries were written, those replaced by a later one with the same key included. */
  public long written() {
    return written;
  }

  /**
   * The entities that {@code saveAll} did write, as stored: with their new versions, times and ids.
   * Empty for the other calls, which return no entities.
   */
  public <T> List<T> saved(Class<T> type) {
    return saved.stream().map(type::cast).toList();
  }

  /** Every entry that was taken from the input and not confirmed, in input order. */
  public List<Failure> failures() {
    return failures;
  }

  /**
   * The entries that certainly did not apply. Those that failed by their own fault would fail
   * again, and come last, so that sending the list again makes progress however many they are.
   */
  public <T> List<T> notWritten(Class<T> type) {
    return entries(type, false);
  }

  /** The entries whose reply was lost, and which may have applied. */
  public <T> List<T> outcomeUnknown(Class<T> type) {
    return entries(type, true);
  }

  /** The rest of a lazy input, never sent. A collection's rest is in {@link #notWritten}. */
  public Iterator<?> unread() {
    return unread;
  }

  private <T> List<T> entries(Class<T> type, boolean unknown) {
    return failures.stream()
        .filter(failure -> isUnknown(failure) == unknown)
        .sorted(Comparator.comparing(BulkWriteException::isOwnFault))
        .map(failure -> type.cast(failure.entry()))
        .toList();
  }

  private static boolean isOwnFault(Failure failure) {
    return failure.reason() instanceof WriteRefusedException
        || failure.reason() instanceof MappingException
        || failure.reason() instanceof InvalidRequestException;
  }

  private static boolean isUnknown(Failure failure) {
    return failure.reason() instanceof WriteOutcomeUnknownException;
  }

  private static String describe(long written, List<Failure> failures, Throwable cause) {
    // Another exception's message may hold values.
    String reason =
        cause instanceof DynaloomException ours
            ? ours.problem
            : cause.getClass().getName() + " stopped it; see the cause.";
    long unknown = failures.stream().filter(BulkWriteException::isUnknown).count();
    return "the bulk write did not finish: "
        + written
        + " written, "
        + (failures.size() - unknown)
        + " not written, "
        + unknown
        + " unknown; failures() and unread() have the entries. The first reason: "
        + reason;
  }
}
