package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.expression.Condition;
import dev.dynaloom.expression.Update;
import dev.dynaloom.internal.expression.Changes;
import dev.dynaloom.internal.expression.Expressions;
import dev.dynaloom.internal.plan.Intent.Verb;
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.EntitySchema;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes the intents of one entity, in one table. */
public record Intents<E, K>(Target<E> target, EntitySchema<E, K> schema) {
  /** Those of one member of a family. */
  public static <M, K> Intents<M, K> of(Target<?> family, EntitySchema<M, K> member) {
    return new Intents<>(family.database().target(family.face(), member, family.table()), member);
  }

  /** Those of an entity's own kind, in its family's table. */
  @SuppressWarnings("unchecked") // The entity is an instance of the member's type.
  public static <M> Intents<M, ?> ofMember(Target<? super M> family, M entity) {
    requireNonNull(entity, "entity");
    for (EntitySchema<?, ?> member : family.schema().members()) {
      if (member.type().isInstance(entity)) {
        return of(family, (EntitySchema<M, ?>) member);
      }
    }
    throw new IllegalArgumentException(
        entity.getClass().getName()
            + " was no member of the family when that was compiled. Compile it again.");
  }

  public Intent<E> ofEntity(Verb verb, E entity) {
    return of(verb, requireNonNull(entity, "entity"), Changes.NONE, null);
  }

  public Intent<E> ofEntity(Verb verb, E entity, Condition<E> condition) {
    return of(verb, requireNonNull(entity, "entity"), guards(condition, null), null);
  }

  public Intent<E> ofKey(Verb verb, K key, Condition<E> condition, @Nullable Long expectedVersion) {
    return of(verb, key, guards(condition, expectedVersion), null);
  }

  public Intent<E> update(K key, Update<E> changes) {
    return of(Verb.UPDATE, key, Expressions.changesOf(changes), null);
  }

  public Intent<E> modify(K key, @Nullable Long expectedVersion, UnaryOperator<E> change) {
    return of(
        Verb.MODIFY,
        key,
        guards(Condition.always(), expectedVersion),
        requireNonNull(change, "change"));
  }

  public Intent<E> ofScanned(Verb verb, Intent.Scanned item, @Nullable UnaryOperator<E> change) {
    return of(verb, item, Changes.NONE, change);
  }

  Intent<E> ofRead(Values key) {
    return of(Verb.CHECK_READ, key, Changes.NONE, null);
  }

  private Intent<E> of(
      Verb verb, Object subject, Changes changes, @Nullable UnaryOperator<E> function) {
    return new Intent<>(
        target, schema, verb, requireNonNull(subject, "key"), changes, function, null);
  }

  private static Changes guards(Condition<?> condition, @Nullable Long expectedVersion) {
    return new Changes(List.of(), Expressions.nodeOf(condition), expectedVersion, false);
  }
}
