package dev.dynaloom.spi.enhanced;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.internal.plan.ItemPipeline;
import dev.dynaloom.internal.table.Failures;
import dev.dynaloom.schema.ItemSchema;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributeGraph;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.KeyAttribute;
import dev.dynaloom.spi.schema.Roles;
import dev.dynaloom.spi.schema.Slots;
import dev.dynaloom.spi.schema.VersionRule;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.enhanced.dynamodb.TableMetadata;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * An entity's schema as a {@link TableSchema}. It writes and reads the items that a repository
 * does, with their composed keys, discriminator, times and ids.
 *
 * @param <E> the entity
 */
public final class EnhancedSchema<E> implements TableSchema<E> {
  private static final AttributeValue NULL = AttributeValue.fromNul(true);

  private final EntitySchema<E, ?> schema;
  private final Roles roles;

  private final EnhancedType<E> type;
  private final EntityMetadata metadata;
  private final Map<String, Property<?>> attributes = new LinkedHashMap<>();
  private final List<String> removable = new ArrayList<>();

  /** Times and ids whose stored value stands, each with what an update makes anew from it. */
  private final Map<Property<?>, String> needed = new LinkedHashMap<>();

  private EnhancedSchema(EntitySchema<E, ?> schema) {
    this.schema = schema;
    roles = schema.roles();
    type = EnhancedType.of(schema.type());
    metadata = new EntityMetadata(schema);
    AttributeGraph graph = schema.graph();
    for (Property<?> computed : graph.computed()) {
      String user =
          roles.derived().containsKey(computed)
              ? "The derived attribute " + computed
              : "An index key";
      for (Property<?> source : graph.reach(computed)) {
        if (isStampedOnce(source) && !graph.isFixed(source) && !graph.standsOnce(computed)) {

          needed.putIfAbsent(source, user);
        }
      }
    }
    for (Property<?> property : schema.itemLayout().properties()) {
      if (!property.isKeyOnly()) {
        attributes.put(property.attribute(), property);
        if (!graph.standsOnce(property)) {
          removable.add(property.attribute());
        }
      }
    }
  }

  /** Wraps a schema. The result is thread-safe. */
  public static <E> TableSchema<E> of(ItemSchema<E, ?> schema) {
    return new EnhancedSchema<>(EntitySchema.of(schema));
  }

  @Override
  public @Nullable E mapToItem(Map<String, AttributeValue> item) {
    return mapToItem(item, false);
  }

  @Override
  public @Nullable E mapToItem(Map<String, AttributeValue> item, boolean preserveEmptyObject) {
    if (item.isEmpty() && !preserveEmptyObject) {
      return null;
    }
    if (!item.isEmpty() && !roles.owns(item)) {
      throw new MappingException(
          schema.tableName(),
          requireNonNull(roles.discriminator()).attribute(),
          "is not "
              + roles.kind()
              + ", so the item is no "
              + schema.typeName()
              + ". Filter on this attribute and keep it in projections, or use the repository,"
              + " which passes over other kinds.",
          null);
    }
    try {
      return schema.checkedCreate(schema.fromItem(item));
    } catch (CodecException e) {
      throw translated(e);
    }
  }

  @Override
  public Map<String, AttributeValue> itemToMap(E entity, boolean ignoreNulls) {
    try {
      Values values = schema.valuesOf(entity);
      if (!ignoreNulls) {
        checkUpdatable(values);
      }
      ItemPipeline<E> pipeline = new ItemPipeline<>(schema);
      Map<String, AttributeValue> item =
          Items.toMap(
              pipeline.stream(
                  pipeline.stamp(values, Instant.now(), ItemPipeline.Stamps.NO_VERSION),
                  Instant.now()));
      VersionRule version = roles.version();
      if (version != null && metadata.takesZeroAsStored() && !version.wasStored(values)) {
        item.remove(version.property().attribute());
      }
      if (!ignoreNulls) {
        // The Enhanced Client's update removes the attributes that it gets as NULL.
        for (String attribute : removable) {
          item.putIfAbsent(attribute, NULL);
        }
      }
      return item;
    } catch (CodecException e) {
      throw translated(e);
    }
  }

  @Override
  public Map<String, AttributeValue> itemToMap(E entity, Collection<String> names) {
    try {
      Values values = schema.valuesOf(entity);
      Map<String, AttributeValue> item = new LinkedHashMap<>();
      for (String name : names) {
        AttributeValue value = storedValue(name, values);
        if (value != null) {
          item.put(name, value);
        }
      }
      return item;
    } catch (CodecException e) {
      throw translated(e);
    }
  }

  @Override
  public @Nullable AttributeValue attributeValue(E entity, String name) {
    try {
      return storedValue(name, schema.valuesOf(entity));
    } catch (CodecException e) {
      throw translated(e);
    }
  }

  private boolean isStampedOnce(Property<?> property) {
    return roles.createdAt().contains(property) || roles.generatedIds().contains(property);
  }

  /** A fresh stamp would go into what is made from it, beside the stored one in its attribute. */
  private void checkUpdatable(Values values) {
    for (Property<?> property : needed.keySet()) {
      if (!values.has(property) && !isNew(values)) {
        throw new InvalidRequestException(
            schema.tableName(),
            needed.get(property)
                + " is made from "
                + property.name()
                + ", which has no value here and may have one in the table. Pass the stored value,"
                + " or use putItem or the repository.",
            null);
      }
    }
  }

  private boolean isNew(Values values) {
    VersionRule version = roles.version();
    return (version != null && !version.wasStored(values))
        || schema.keys().tableSources().stream()
            .anyMatch(it -> isStampedOnce(it) && !values.has(it));
  }

  /** Composes no other key, since the entity may hold a key's parts and nothing else. */
  private @Nullable AttributeValue storedValue(String name, Values values) {
    Property<?> property = attributes.get(name);
    if (property == null) {
      throw new IllegalArgumentException(
          schema.typeName() + " has no attribute " + name + ". Use one of " + attributes.keySet());
    }
    if (property.equals(roles.discriminator())) {
      return AttributeValue.fromS(roles.kind());
    }
    for (KeyAttribute key : schema.keys().composed()) {
      if (key.attribute().equals(name)) {
        key.compose(values);
      }
    }
    return Slots.attribute(property, values);
  }

  private RuntimeException translated(CodecException e) {
    return Failures.translate(schema.tableName(), e);
  }

  @Override
  public TableMetadata tableMetadata() {
    return metadata;
  }

  @Override
  public EnhancedType<E> itemType() {
    return type;
  }

  @Override
  public List<String> attributeNames() {
    return List.copyOf(attributes.keySet());
  }

  @Override
  public boolean isAbstract() {
    return false;
  }
}
