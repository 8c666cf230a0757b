package dev.dynaloom;

import dev.dynaloom.errors.TransactionFailedException;
import dev.dynaloom.internal.plan.Intent;
import dev.dynaloom.internal.write.Step;
import dev.dynaloom.internal.write.TokenHistory;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One write or check of a transaction, from a repository's {@code tx()}. It equals another that
 * would do the same to the same table; entities are compared by their stored properties.
 */
public sealed class TxWrite implements TransactionFailedException.Operation
    permits TxEntityWrite, TxUpdate {
  final Intent<?> intent;
  private final Supplier<Step<?>> newStep;

  <E> TxWrite(Intent<E> intent) {
    this.intent = intent;
    TokenHistory<E> history = new TokenHistory<>();
    newStep = () -> new Step<>(intent, history);
  }

  Step<?> newStep() {
    return newStep.get();
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other || (other instanceof TxWrite write && intent.equals(write.intent));
  }

  @Override
  public final int hashCode() {
    return intent.hashCode();
  }

  /** What it does, with its values in place. They may be personal data. */
  @Override
  public final String toString() {
    return intent.toString();
  }
}
