package dev.dynaloom.spi.enhanced;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributeGraph;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Roles;
import dev.dynaloom.spi.schema.VersionRule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Refuses the Enhanced Client's writes that would need a guard or the stored item, since a schema
 * can give them neither.
 */
final class UnsafeWrites {
  private final EntitySchema<?, ?> schema;
  private final Roles roles;

  /** Times and ids whose stored value stands, each with what an update makes anew from it. */
  private final Map<Property<?>, Property<?>> needed = new LinkedHashMap<>();

  /** What an update makes anew, each with the properties outside the key that it is made from. */
  private final Map<Property<?>, List<Property<?>>> remade = new LinkedHashMap<>();

  UnsafeWrites(EntitySchema<?, ?> schema) {
    this.schema = schema;
    roles = schema.roles();
    AttributeGraph graph = schema.graph();
    for (Property<?> computed : graph.computed()) {
      List<Property<?>> inputs = new ArrayList<>(graph.reach(computed));
      inputs.removeIf(input -> graph.isFixed(input) || graph.computed().contains(input));
      if (!graph.standsOnce(computed)) {
        remade.put(computed, inputs);
        inputs.stream().filter(this::isStampedOnce).forEach(it -> needed.putIfAbsent(it, computed));
      }
    }
  }

  /** For each use of the table's key, which is all that a delete asks of a schema. */
  void checkKeyUse() {
    if (!schema.uniques().isEmpty() && Caller.find() == Caller.DELETE) {
      throw unclaimed();
    }
    if (roles.discriminator() != null && Caller.find() == Caller.DELETE) {
      throw unguardedKind();
    }
  }

  /** For an entity that is asked for its key. */
  void checkKeyOf(Values given) {
    if (roles.byKey() && Caller.deletesEntity()) {
      schema.keys().completeTableKey(given.copy());
    }
    if (roles.version() != null && roles.version().wasStored(given) && Caller.deletesEntity()) {
      throw refusal(
          "The Enhanced Client would delete the item whatever its version. Use the repository's"
              + " delete(), or pass the key to delete at any version.");
    }
  }

  /** For an entity that becomes an item. Only an update asks for its nulls. */
  void check(Values given, Values stamped, boolean ignoreNulls) {
    if (!schema.uniques().isEmpty() && Caller.find().stores()) {
      throw unclaimed();
    }
    if (roles.discriminator() != null && Caller.find().stores()) {
      throw unguardedKind();
    }
    Property<?> time = roles.version() == null ? schema.graph().timeThatMakesKey(given) : null;
    if (time != null && Caller.find().stores()) {
      throw refusal(
          "The key would get its "
              + time.name()
              + " from this write, and the Enhanced Client would replace an item of the same time."
              + " Use the repository.");
    }
    Property<?> lacking = lackingStamp(given);
    if (lacking != null && !isNew(given) && (!ignoreNulls || Caller.find() == Caller.UPDATE)) {
      throw madeFrom(requireNonNull(needed.get(lacking)), lacking);
    }
    if (ignoreNulls
        && roles.ttl() != null
        && given.has(roles.ttl())
        && roles.version() == null
        && Caller.find() == Caller.UPDATE) {
      throw refusal(
          "An update that ignores nulls and sets "
              + roles.ttl()
              + " would bring an expired item's other values back to life. Use the repository's"
              + " update().");
    }
    if (ignoreNulls) {
      remade.forEach((computed, inputs) -> checkPartial(computed, inputs, given, stamped));
    }
  }

  /** A fresh stamp would go into what is made from it, beside the stored one in its attribute. */
  private @Nullable Property<?> lackingStamp(Values given) {
    for (Property<?> stamp : needed.keySet()) {
      if (!given.has(stamp)) {
        return stamp;
      }
    }
    return null;
  }

  /**
   * An update that ignores a null keeps the stored value, which what is made from it must match.
   */
  private void checkPartial(
      Property<?> computed, List<Property<?>> inputs, Values given, Values stamped) {
    for (Property<?> input : inputs) {
      if (!stamped.has(input)) {
        boolean changes = stamped.has(computed) || inputs.stream().anyMatch(stamped::has);
        if (changes && !isNew(given) && Caller.find() == Caller.UPDATE) {
          throw madeFrom(computed, input);
        }
        return;
      }
    }
  }

  private boolean isStampedOnce(Property<?> property) {
    return roles.createdAt().contains(property) || roles.generatedIds().contains(property);
  }

  private boolean isNew(Values values) {
    VersionRule version = roles.version();
    return (version != null && !version.wasStored(values))
        || schema.keys().tableSources().stream()
            .anyMatch(it -> isStampedOnce(it) && !values.has(it));
  }

  private InvalidRequestException madeFrom(Property<?> computed, Property<?> input) {
    return refusal(
        (roles.derived().containsKey(computed)
                ? "The derived attribute " + computed
                : "An index key")
            + " is made from "
            + input.name()
            + ", which has no value here and may have one in the table. Pass the stored value,"
            + " or use putItem or the repository.");
  }

  private InvalidRequestException unclaimed() {
    return refusal(
        schema.typeName()
            + "."
            + schema.uniques().get(0).property()
            + " is @Unique, and the Enhanced Client would neither take nor free its claim. Use the"
            + " repository.");
  }

  private InvalidRequestException unguardedKind() {
    return refusal(
        schema.typeName()
            + " has a discriminator, and the Enhanced Client would write or delete an item of any"
            + " kind under its key. Use the repository, which checks the kind.");
  }

  private InvalidRequestException refusal(String problem) {
    return new InvalidRequestException(schema.tableName(), problem, null);
  }
}
