package dev.dynaloom.internal.write;

import dev.dynaloom.internal.expression.Changes;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.plan.Intent;
import java.util.Optional;

/** The writes that give something other than the entity as stored. */
public final class Replies {
  private Replies() {}

  /** Gives the entity as it was; empty if there was none. */
  public static <E> Flow<Optional<E>> old(Intent<E> intent) {
    return WriteExecutor.run(intent.giving(Changes.Reply.OLD));
  }

  /** Asks DynamoDB for no item. */
  public static <E> Flow<Optional<E>> nothing(Intent<E> intent) {
    return WriteExecutor.run(intent.giving(Changes.Reply.NOTHING));
  }
}
