package dev.dynaloom.spi.schema;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The one rule for which kind a stored item is: its discriminator says so, or else its table key
 * does, where the templates of a family prove it. Reads, guards, backfills and streams all ask
 * here.
 */
final class Ownership {
  /** By custom it sets a key's parts apart, so a last part that holds one may be more than it. */
  private static final String SEPARATOR = "#";

  private final List<EntitySchema<?, ?>> kinds;
  private final boolean isFamily;
  private final @Nullable Property<String> tag;

  /** Takes the members of a sealed family, or one entity that knows no other kinds. */
  Ownership(List<EntitySchema<?, ?>> kinds, boolean isFamily) {
    this.kinds = kinds;
    this.isFamily = isFamily;
    tag = kinds.get(0).roles().discriminator();
  }

  /** Why an item's kind is not known. */
  private enum Doubt {
    NO_KEY("it lacks an attribute of the table's key. Check the key's names against the table."),
    NOT_TEXT(
        "that is not text. Correct the item, or name another attribute with"
            + " @Discriminator(attribute = ...)."),
    ALONE(
        "the entity does not know the keys of the table's other kinds. Put them all under a sealed"
            + " interface with @Table, or declare @Discriminator(byKey = true) if their keys begin"
            + " differently."),
    SEVERAL(
        "more than one kind can have its key. Store the attribute in the item, or name the one that"
            + " it has with @Discriminator(attribute = ...)."),
    UNFIT(
        "its key only begins as theirs do. Correct the template in @PartitionKey or @SortKey, or"
            + " add the item's kind to the sealed family with @Table."),
    LONGER(
        "its key has more parts than the template. Add the item's kind to the sealed family with"
            + " @Table, or declare @Discriminator(byKey = true) if there is no such kind.");

    final String reason;

    Doubt(String reason) {
      this.reason = reason;
    }
  }

  /** The kinds that an item may be of. With no doubt there is one, or none that is known. */
  private record Finding(List<EntitySchema<?, ?>> kinds, @Nullable Doubt doubt) {}

  Claim claimOf(EntitySchema<?, ?> kind, Map<String, AttributeValue> item) {
    Finding found = find(item);
    if (!found.kinds().contains(kind)) {
      return Claim.FOREIGN;
    }
    return found.doubt() == null ? Claim.OWN : Claim.DOUBTFUL;
  }

  /** Gives null for an item of none of the wanted kinds, and throws if it may be of one. */
  <S extends EntitySchema<?, ?>> @Nullable S ownerAmong(
      List<S> wanted, Map<String, AttributeValue> item) {
    Finding found = find(item);
    for (S kind : wanted) {
      if (found.kinds().contains(kind)) {
        if (found.doubt() != null) {
          throw kind.keyed(explain(found.kinds(), found.doubt()), item);
        }
        return kind;
      }
    }
    return null;
  }

  private Finding find(Map<String, AttributeValue> item) {
    AttributeValue stored = tag == null ? null : item.get(tag.attribute());
    if (stored != null && stored.s() != null) {
      return new Finding(filter(kinds, kind -> kind.roles().kind().equals(stored.s())), null);
    }
    Finding byKey = findByKey(item);
    return Slots.isNull(stored) ? byKey : new Finding(byKey.kinds(), Doubt.NOT_TEXT);
  }

  private Finding findByKey(Map<String, AttributeValue> item) {
    for (KeyAttribute key : kinds.get(0).keys().tableKey()) {
      if (!item.containsKey(key.attribute())) {
        return new Finding(kinds, Doubt.NO_KEY);
      }
    }
    List<EntitySchema<?, ?>> begun = filter(kinds, kind -> begins(kind, item));
    // With byKey the build has proved the keys apart. Reading the item tries the rest of its key.
    if (begun.isEmpty() || (tag == null && begun.size() == 1)) {
      return new Finding(begun, null);
    } else if (!isFamily) {
      return new Finding(begun, Doubt.ALONE);
    }
    List<EntitySchema<?, ?>> fitting = filter(begun, kind -> fits(kind, item));
    if (fitting.isEmpty()) {
      return new Finding(begun, Doubt.UNFIT);
    }
    List<EntitySchema<?, ?>> exact =
        tag == null ? fitting : filter(fitting, kind -> !runsOn(kind, item));
    if (exact.isEmpty()) {
      return new Finding(begun, Doubt.LONGER);
    }
    // A key without a template would fit a kind outside the family just as well.
    boolean proved = exact.size() == 1 && (tag == null || hasTemplate(exact.get(0)));
    return new Finding(exact, proved ? null : Doubt.SEVERAL);
  }

  private static boolean begins(EntitySchema<?, ?> kind, Map<String, AttributeValue> item) {
    for (KeyStart start : kind.keyStarts()) {
      if (!start.admits(item)) {
        return false;
      }
    }
    return true;
  }

  private static boolean fits(EntitySchema<?, ?> kind, Map<String, AttributeValue> item) {
    try {
      kind.fromItem(kind.keyIn(item));
      return true;
    } catch (CodecException anotherKindsKey) {
      return false;
    }
  }

  /** As {@code ORDER#1#LINE#2} does beyond {@code ORDER#{id}}. */
  private static boolean runsOn(EntitySchema<?, ?> kind, Map<String, AttributeValue> item) {
    for (KeyAttribute key : kind.keys().tableKey()) {
      KeyTemplate template = key.template();
      String stored = requireNonNull(item.get(key.attribute())).s();
      if (template != null && stored != null) {
        String[] parts = template.split(stored);
        if (parts.length > 0 && parts[parts.length - 1].contains(SEPARATOR)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean hasTemplate(EntitySchema<?, ?> kind) {
    return kind.keys().tableKey().stream().anyMatch(key -> key.template() != null);
  }

  /** Without a stream, since it runs for each item that is told by its key. */
  private static List<EntitySchema<?, ?>> filter(
      List<EntitySchema<?, ?>> some, Predicate<EntitySchema<?, ?>> test) {
    List<EntitySchema<?, ?>> passed = new ArrayList<>(1);
    for (EntitySchema<?, ?> kind : some) {
      if (test.test(kind)) {
        passed.add(kind);
      }
    }
    return passed;
  }

  private CodecException explain(List<EntitySchema<?, ?>> candidates, Doubt doubt) {
    String lacking =
        tag == null
            ? ""
            : doubt == Doubt.NOT_TEXT
                ? "it has the attribute " + tag.attribute() + ", but "
                : "it lacks the attribute " + tag.attribute() + ", and ";
    return new CodecException(
            "Nothing tells whether the item is of the kind "
                + candidates.stream()
                    .map(EntitySchema::typeName)
                    .collect(Collectors.joining(" or "))
                + ": "
                + lacking
                + doubt.reason)
        .inStoredItem(true);
  }
}
