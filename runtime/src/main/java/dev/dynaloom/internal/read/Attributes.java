package dev.dynaloom.internal.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.IndexSchema;
import dev.dynaloom.spi.schema.KeyAttribute;
import dev.dynaloom.spi.schema.KeySet;
import dev.dynaloom.spi.schema.Roles;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Which attributes a table or an index has to give, and which a read asks for. */
final class Attributes {
  private final String table;
  private final EntitySchema<?, ?> member;
  private final IndexSchema index;
  private final List<KeyAttribute> position;

  Attributes(String table, EntitySchema<?, ?> member, IndexSchema index) {
    this.table = table;
    this.member = member;
    this.index = index;
    this.position = member.keys().positionIn(index);
  }

  /** The attributes that some properties need, with those that every read does. */
  Set<String> toRead(List<Property<?>> properties) {
    Set<String> names = new LinkedHashSet<>();
    position.forEach(key -> names.add(key.attribute()));
    Roles roles = member.roles();
    if (roles.discriminator() != null) {
      names.add(roles.discriminator().attribute());
    }
    if (roles.ttl() != null) {
      names.add(roles.ttl().attribute());
    }
    for (Property<?> source : IndexMatch.sourcesOf(member, index)) {
      if (!source.isKeyOnly() && isProjected(source.attribute())) {
        names.add(source.attribute());
      }
    }
    for (Property<?> property : properties) {
      boolean inKey = position.stream().anyMatch(key -> holds(key, property));
      if (!property.isKeyOnly() && isProjected(property.attribute())) {
        names.add(property.attribute());
      } else if (!inKey && index.included() != null) {
        throw notProjected(property, "Call hydrate() before select(), or include it in the index.");
      } else if (!inKey) {
        member.keys().composed().stream()
            .filter(key -> holds(key, property))
            .forEach(key -> names.add(key.attribute()));
      }
    }
    return names;
  }

  /** All that an index gives which does not project everything. */
  Set<String> projected() {
    return toRead(requireNonNull(index.included()));
  }

  /** DynamoDB would take an attribute that the index lacks for missing, and rejects a key. */
  void requireFilterable(Node filter, boolean inQuery) {
    Nodes.forEachPath(
        filter,
        path -> {
          Property<?> property = path.root();
          if (!isProjected(property.attribute())) {
            throw notProjected(property, "Include it in the index, or filter the results in Java.");
          }
          if (inQuery && KeySet.hasAttribute(index.keys(), property.attribute())) {
            throw new InvalidRequestException(
                table,
                property
                    + " is a key of this query, and DynamoDB allows no key in a filter. Use"
                    + " the query's where method for it, or filter the results in Java.",
                null);
          }
        });
  }

  private boolean isProjected(String attribute) {
    List<Property<?>> included = index.included();
    return included == null
        || KeySet.hasAttribute(position, attribute)
        || included.stream().anyMatch(property -> property.attribute().equals(attribute));
  }

  private static boolean holds(KeyAttribute key, Property<?> property) {
    return key.readableParts().stream().anyMatch(part -> part.slot() == property.slot());
  }

  private InvalidRequestException notProjected(Property<?> property, String remedy) {
    return new InvalidRequestException(
        table, "index " + index.name() + " does not project " + property + ". " + remedy, null);
  }
}
