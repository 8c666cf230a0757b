package dev.dynaloom;

import dev.dynaloom.internal.expression.ExpressionText;
import dev.dynaloom.internal.read.TransactionalGet;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One read of a transaction, from a repository's {@code tx()}.
 *
 * @param <E> the entity
 */
public final class TxRead<E> {
  final TransactionalGet.Part<E> part;

  TxRead(TransactionalGet.Part<E> part) {
    this.part = part;
  }

  /** It equals another read of the same item. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TxRead<?> read && part.equals(read.part);
  }

  @Override
  public int hashCode() {
    return part.hashCode();
  }

  @Override
  public String toString() {
    return "get "
        + part.schema().typeName()
        + ExpressionText.describe(AttributeValue.fromM(part.key()))
        + " in "
        + part.target().table();
  }
}
