package dev.dynaloom.internal.plan;

import dev.dynaloom.spi.codec.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The item writes that carry an intent out, all or none. There are none if nothing is to be done.
 *
 * @param entity the entity as it is stored once they have applied, if the plan knows it
 * @param stamps the slots from which the caller's own entity then gets its version, times and ids
 * @param <E> the entity
 */
public record WritePlan<E>(List<GuardedWrite> writes, @Nullable E entity, @Nullable Values stamps) {
  static <E> WritePlan<E> of(GuardedWrite write) {
    return new WritePlan<>(List.of(write), null, null);
  }
}
