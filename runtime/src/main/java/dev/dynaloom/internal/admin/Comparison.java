package dev.dynaloom.internal.admin;

import static dev.dynaloom.table.Difference.Resolution.MANUAL;
import static dev.dynaloom.table.Difference.Resolution.MIGRATION;
import static dev.dynaloom.table.Difference.Resolution.NOT_NEEDED;

import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.table.Difference;
import dev.dynaloom.table.Difference.Kind;
import dev.dynaloom.table.Difference.Resolution;
import dev.dynaloom.table.IndexDefinition;
import dev.dynaloom.table.KeyDefinition;
import dev.dynaloom.table.TableDefinition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.IndexStatus;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.dynamodb.model.KeyType;
import software.amazon.awssdk.services.dynamodb.model.Projection;
import software.amazon.awssdk.services.dynamodb.model.ProjectionType;
import software.amazon.awssdk.services.dynamodb.model.ScalarAttributeType;
import software.amazon.awssdk.services.dynamodb.model.StreamSpecification;
import software.amazon.awssdk.services.dynamodb.model.StreamViewType;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;
import software.amazon.awssdk.services.dynamodb.model.TableStatus;

/** Finds and words the differences between a live table and its definition. */
final class Comparison {
  private static final String NEW_TABLE =
      "Create a new table and copy the items, or change the entity to match.";
  private static final String NEW_INDEX =
      "An index cannot be changed: declare it under a new name and migrate, or change the entity"
          + " to match.";

  private final TableDefinition wanted;
  private final LiveTable live;
  private final TableDescription table;
  private final List<Difference> found = new ArrayList<>();

  private record LiveIndex(
      boolean local, KeyDefinition key, Projection projection, @Nullable IndexStatus status) {}

  private Comparison(TableDefinition wanted, LiveTable live) {
    this.wanted = wanted;
    this.live = live;
    table = live.description();
  }

  static List<Difference> of(TableDefinition wanted, @Nullable LiveTable live) {
    if (live == null) {
      return List.of(
          new Difference(
              Kind.TABLE_MISSING,
              wanted.name(),
              MIGRATION,
              "The table does not exist.",
              "Check its name, Region and account; createTable() or a migration creates it."));
    }
    Comparison comparison = new Comparison(wanted, live);
    comparison.compareStatus();
    comparison.compareKeys();
    comparison.compareUndeclaredKeys();
    comparison.compareIndexes();
    if (live.isUsable()) {
      comparison.compareTtl();
      comparison.compareOptions();
    }
    return comparison.found;
  }

  private void compareStatus() {
    if (table.tableStatus() == TableStatus.CREATING) {
      // Its settings cannot be read yet, and one that is being restored has items to lose.
      String remedy = "Wait until it is active.";
      if (wanted.ttlAttribute().isPresent()) {
        remedy +=
            " A migration then turns on TTL, which deletes items that have expired by "
                + wanted.ttlAttribute().get()
                + ".";
      }
      if (wanted.pointInTimeRecovery()) {
        remedy += " A migration then turns on point-in-time recovery.";
      }
      add(Kind.TABLE_NOT_READY, MIGRATION, "The table is still being created.", remedy);
    } else if (!live.isUsable()) {
      add(
          Kind.TABLE_NOT_READY,
          MANUAL,
          "The table has status " + table.tableStatusAsString() + ".",
          "Try again when it is active, or gone.");
    }
  }

  private void compareKeys() {
    KeyDefinition key = keyOf(table.keySchema());
    if (!key.equals(wanted.key())) {
      add(
          Kind.TABLE_KEY,
          MANUAL,
          "The table has " + key + ", but the entities have " + wanted.key() + ".",
          "A table's key cannot be changed. " + NEW_TABLE);
    }
    for (AttributeDefinition attribute : table.attributeDefinitions()) {
      String name = attribute.attributeName();
      ScalarAttributeType type = wanted.keyTypes().get(name);
      if (type != null && type != attribute.attributeType()) {
        boolean ofTable = key.partition().contains(name) || key.sort().contains(name);
        add(
            Kind.KEY_TYPE,
            name,
            MANUAL,
            "Key attribute "
                + name
                + " has type "
                + attribute.attributeTypeAsString()
                + ", but the entities store it as "
                + type
                + ".",
            "A key's type cannot be changed. "
                + (ofTable
                    ? NEW_TABLE
                    : "Use a new attribute and index, or change the entity to match."));
      }
    }
  }

  /** An index that no entity declares still fixes the types of its key attributes. */
  private void compareUndeclaredKeys() {
    for (AttributeDefinition attribute : table.attributeDefinitions()) {
      String name = attribute.attributeName();
      String type = attribute.attributeTypeAsString();
      boolean rejected =
          !wanted.keyTypes().containsKey(name)
              && wanted.entities().stream()
                  .flatMap(entity -> EntitySchema.of(entity).itemLayout().properties().stream())
                  .anyMatch(
                      property ->
                          property.attribute().equals(name) && property.isStoredOtherThan(type));
      if (rejected) {
        add(
            Kind.KEY_TYPE,
            name,
            MANUAL,
            "Key attribute "
                + name
                + " has type "
                + type
                + ", but an entity stores another type in it, so DynamoDB rejects its items.",
            "Rename the property with @Attribute, or delete the index that has this key.");
      }
    }
  }

  private void compareIndexes() {
    Map<String, LiveIndex> indexes = new TreeMap<>();
    for (var index : table.globalSecondaryIndexes()) {
      indexes.put(
          index.indexName(),
          new LiveIndex(false, keyOf(index.keySchema()), index.projection(), index.indexStatus()));
    }
    for (var index : table.localSecondaryIndexes()) {
      indexes.put(
          index.indexName(),
          new LiveIndex(true, keyOf(index.keySchema()), index.projection(), IndexStatus.ACTIVE));
    }
    for (IndexDefinition index : wanted.indexes()) {
      LiveIndex existing = indexes.remove(index.name());
      if (existing == null) {
        addMissing(index);
      } else {
        compareIndex(index, existing);
      }
    }
    for (String name : indexes.keySet()) {
      add(
          Kind.INDEX_UNDECLARED,
          name,
          NOT_NEEDED,
          "Index " + name + " exists, but no entity declares it.",
          "Declare it, or delete it yourself if nothing uses it.");
    }
  }

  private void addMissing(IndexDefinition index) {
    String problem = describe(index.local(), index.key()) + ".";
    String remedy =
        index.local()
            ? "A local index can only be made with its table. Declare a global index in its place,"
                + " or create a new table and copy the items."
            : "A migration adds it." + backfillHint(index);
    add(
        Kind.INDEX_MISSING,
        index.name(),
        index.local() ? MANUAL : MIGRATION,
        "Index " + index.name() + " is missing: " + problem,
        remedy);
  }

  private static String backfillHint(IndexDefinition index) {
    return index.computed()
        ? " Its key is composed or derived, so run backfill() too, or it will lack older items."
        : "";
  }

  private void compareIndex(IndexDefinition index, LiveIndex existing) {
    String name = index.name();
    if (existing.local() != index.local() || !existing.key().equals(index.key())) {
      add(
          Kind.INDEX_KEY,
          name,
          MANUAL,
          "Index "
              + name
              + " is "
              + describe(existing.local(), existing.key())
              + ", but the entities declare "
              + describe(index.local(), index.key())
              + ".",
          rebuild(index));
    } else {
      compareProjection(index, existing.projection());
    }
    if (existing.status() == IndexStatus.CREATING) {
      add(
          Kind.INDEX_NOT_READY,
          name,
          MIGRATION,
          "Index " + name + " is still being built.",
          "Wait until it is active." + backfillHint(index));
    } else if (existing.status() == IndexStatus.DELETING) {
      add(
          Kind.INDEX_NOT_READY,
          name,
          MANUAL,
          "Index " + name + " is being deleted.",
          "When it is gone, a migration can add it again.");
    }
  }

  private void compareProjection(IndexDefinition index, Projection projection) {
    boolean holdsAll = projection.projectionType() == ProjectionType.ALL;
    boolean needsAll = index.projection() == ProjectionType.ALL;
    Set<String> held = new TreeSet<>(projection.nonKeyAttributes());
    boolean enough = holdsAll || (!needsAll && held.containsAll(index.included()));
    if (enough && holdsAll == needsAll && index.included().containsAll(held)) {
      return;
    }
    add(
        Kind.INDEX_PROJECTION,
        index.name(),
        enough ? NOT_NEEDED : MANUAL,
        "Index "
            + index.name()
            + " holds "
            + describe(holdsAll, held)
            + ", but the entities declare "
            + describe(needsAll, index.included())
            + ".",
        enough ? "Queries work. Widen the declared projection to match." : rebuild(index));
  }

  private static String rebuild(IndexDefinition index) {
    return index.local()
        ? "A local index can only be made with its table. " + NEW_TABLE
        : NEW_INDEX;
  }

  private void compareTtl() {
    String declared = wanted.ttlAttribute().orElse(null);
    String enabled = live.ttl();
    if (declared != null && enabled == null) {
      add(
          Kind.TTL,
          declared,
          MIGRATION,
          "TTL is off, so items that have expired by " + declared + " are never deleted.",
          "A migration turns it on.");
    } else if (declared == null && enabled != null) {
      add(
          Kind.TTL,
          enabled,
          NOT_NEEDED,
          "TTL deletes items by " + enabled + ", but no entity declares @Ttl.",
          "Mark that property @Ttl, or turn TTL off yourself.");
    } else if (declared != null && !declared.equals(enabled)) {
      add(
          Kind.TTL,
          declared,
          MANUAL,
          "TTL deletes items by " + enabled + ", but the entities expire by " + declared + ".",
          "Give the @Ttl property that name with @Attribute, or turn TTL off yourself and migrate"
              + " an hour later.");
    }
  }

  private void compareOptions() {
    // The units are not compared: auto scaling changes them.
    if (wanted.capacity().isPresent() && live.capacity().isEmpty()) {
      add(
          Kind.CAPACITY,
          MANUAL,
          "The table is on demand, but the definition provisions it.",
          "Switching can throttle live traffic: switch it yourself, or drop the option.");
    }
    wanted.stream().ifPresent(this::compareStream);
    if (wanted.deletionProtection() && !Boolean.TRUE.equals(table.deletionProtectionEnabled())) {
      add(
          Kind.DELETION_PROTECTION,
          MIGRATION,
          "Deletion protection is off.",
          "A migration turns it on.");
    }
    if (wanted.pointInTimeRecovery() && !live.recoverable()) {
      add(
          Kind.POINT_IN_TIME_RECOVERY,
          MIGRATION,
          "Point-in-time recovery is off.",
          "A migration turns it on.");
    }
  }

  private void compareStream(StreamViewType view) {
    StreamSpecification stream = table.streamSpecification();
    if (stream == null || !Boolean.TRUE.equals(stream.streamEnabled())) {
      add(Kind.STREAM, MIGRATION, "The stream is off.", "A migration turns it on.");
    } else if (stream.streamViewType() != view) {
      add(
          Kind.STREAM,
          MANUAL,
          "The stream has view type "
              + stream.streamViewTypeAsString()
              + ", but the definition has "
              + view
              + ".",
          "Changing it ends the stream that consumers read: turn it off yourself and migrate, or"
              + " change the option.");
    }
  }

  private void add(Kind kind, Resolution resolution, String problem, String remedy) {
    add(kind, wanted.name(), resolution, problem, remedy);
  }

  private void add(
      Kind kind, String subject, Resolution resolution, String problem, String remedy) {
    found.add(new Difference(kind, subject, resolution, problem, remedy));
  }

  private static String describe(boolean local, KeyDefinition key) {
    return (local ? "a local index with " : "a global index with ") + key;
  }

  private static String describe(boolean all, Collection<String> included) {
    if (all) {
      return "all attributes";
    }
    return included.isEmpty() ? "only the keys" : "the keys and " + String.join(", ", included);
  }

  private static KeyDefinition keyOf(List<KeySchemaElement> elements) {
    return new KeyDefinition(named(elements, KeyType.HASH), named(elements, KeyType.RANGE));
  }

  private static List<String> named(List<KeySchemaElement> elements, KeyType type) {
    return elements.stream()
        .filter(element -> element.keyType() == type)
        .map(KeySchemaElement::attributeName)
        .toList();
  }
}
