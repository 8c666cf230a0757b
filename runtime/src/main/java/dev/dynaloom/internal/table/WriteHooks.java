package dev.dynaloom.internal.table;

import dev.dynaloom.internal.flow.Undeclared;
import dev.dynaloom.spi.schema.EntitySchema;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The checks that a Dynaloom runs on entities before it stores them, in the order given. */
public record WriteHooks(List<Hook<?>> hooks) {
  /** One check, for a class and its subtypes. */
  public record Hook<T>(Class<T> type, Consumer<? super T> check) {
    private void accept(Object entity) {
      check.accept(type.cast(entity));
    }
  }

  public boolean cover(EntitySchema<?, ?> schema) {
    for (Hook<?> hook : hooks) {
      if (hook.type().isAssignableFrom(schema.type())) {
        return true;
      }
    }
    return false;
  }

  /**
   * Shows each hook an entity of its own, so that none can change what another, or the caller,
   * gets. A refusal comes as a {@link Failures.Verbatim}.
   */
  public void approve(EntitySchema<?, ?> schema, Map<String, AttributeValue> item) {
    for (Hook<?> hook : hooks) {
      if (hook.type().isAssignableFrom(schema.type())) {
        Object entity = schema.entityOf(item);
        try {
          hook.accept(entity);
        } catch (Exception refusal) {
          throw new Failures.Verbatim(Undeclared.caught(refusal));
        }
      }
    }
  }
}
