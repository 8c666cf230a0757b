package dev.dynaloom.internal.flow;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.UndeclaredThrowableException;

/** Carries a checked exception, as Kotlin may throw anywhere, through a flow's handlers. */
public final class Undeclared extends UndeclaredThrowableException {
  private static final long serialVersionUID = 1L;

  private Undeclared(Throwable thrown) {
    super(thrown, "A checked exception was thrown; it is the cause.");
  }

  /** Leaves an unchecked one as it is. */
  static RuntimeException carrying(Throwable thrown) {
    return thrown instanceof RuntimeException unchecked ? unchecked : new Undeclared(thrown);
  }

  /** The same for one that this thread has just caught, and whose interrupt must not be lost. */
  public static RuntimeException caught(Exception thrown) {
    if (thrown instanceof InterruptedException) {
      Thread.currentThread().interrupt();
    }
    return carrying(thrown);
  }

  /** Throws a failure as it was first thrown. */
  @SuppressWarnings("unchecked") // The cast is erased, which is the point.
  static <X extends Throwable> void rethrow(RuntimeException failure) throws X {
    throw (X) (failure instanceof Undeclared ? requireNonNull(failure.getCause()) : failure);
  }
}
