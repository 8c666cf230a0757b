package dev.dynaloom.errors;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A write was sent and its reply was lost: it applied once, or not at all. */
public final class WriteOutcomeUnknownException extends DynaloomException {
  private static final long serialVersionUID = 1L;

  private final transient List<?> sent;

  /** Describes the problem and its remedy, for a write that carried no entity. */
  public WriteOutcomeUnknownException(
      @Nullable String table, String problem, @Nullable Throwable cause) {
    this(table, problem, List.of(), cause);
  }

  /** Describes the problem and its remedy, with the entities as they were sent. */
  public WriteOutcomeUnknownException(
      @Nullable String table, String problem, List<?> sent, @Nullable Throwable cause) {
    super(table, problem, cause);
    this.sent = List.copyOf(sent);
  }

  /**
   * The entity as it was sent, with its generated ids, its times and its new version. Empty for an
   * update or a delete. Of a transaction's entities, it is the first of the type.
   */
  public <E> Optional<E> sentItem(Class<E> type) {
    return sentItems(type).stream().findFirst();
  }

  /** The entities of a type as a transaction sent them, in its order. */
  public <E> List<E> sentItems(Class<E> type) {
    // Serialisation leaves them behind.
    return sent == null
        ? List.of()
        : sent.stream().filter(type::isInstance).map(type::cast).toList();
  }
}
