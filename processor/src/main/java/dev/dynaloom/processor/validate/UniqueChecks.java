package dev.dynaloom.processor.validate;

import dev.dynaloom.processor.diagnostic.Findings;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.Index;
import dev.dynaloom.processor.model.KeySchema;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.Role;
import dev.dynaloom.processor.model.Storage;
import dev.dynaloom.processor.model.Unique;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks that each {@code @Unique} can be kept on every write. */
public final class UniqueChecks {
  /** A write that changes them all has two claims for each, in a transaction of 100 operations. */
  private static final int MAX_UNIQUES = 49;

  /** DynamoDB's limit, less the ending of the claims table's name. */
  private static final int MAX_TABLE_NAME = 255 - ".unique".length();

  private final EntityProperties properties;
  private final Findings findings;
  private final String tableName;
  private final List<Property> tableKey;
  private final List<Index> indexes;

  UniqueChecks(
      EntityProperties properties,
      Findings findings,
      String tableName,
      KeySchema tableKey,
      List<Index> indexes) {
    this.properties = properties;
    this.findings = findings;
    this.tableName = tableName;
    this.tableKey = tableKey.properties();
    this.indexes = indexes;
  }

  public void check(Unique unique, Site site, List<Unique> earlier) {
    String label = properties.draftOf(unique.property()).label();
    for (Property part : unique.parts()) {
      String flaw = properties.draftOf(part).hasStandInType() ? null : flawOf(part, unique);
      if (flaw != null) {
        findings.add(Problem.BAD_UNIQUE_PART, site, properties.draftOf(part).label(), flaw);
      }
    }
    String flaw = flawOf(unique, earlier);
    if (flaw != null) {
      findings.add(Problem.BAD_UNIQUE, site, label, flaw);
    }
  }

  private @Nullable String flawOf(Property part, Unique unique) {
    boolean isComparable =
        part.type().isKeyAs(Storage.S, Storage.N, Storage.B)
            || (unique.scope().contains(part) && part.type().isKeyAs(Storage.BOOL));
    if (!isComparable) {
      return KeyTypes.describe(part);
    } else if (Stream.of(Role.VERSION, Role.UPDATED, Role.COUNTER).anyMatch(part::has)) {
      return "every write changes it";
    } else if (part.has(Role.TTL)) {
      return "it is the expiry time";
    } else if (part.has(Role.KEY_ONLY) && !tableKey.contains(part)) {
      return "it is stored only in an index's key";
    }
    return part.has(Role.MAYBE_STATELESS)
        ? "it has no field of its name, and may be computed without being @Derived"
        : null;
  }

  private @Nullable String flawOf(Unique unique, List<Unique> earlier) {
    if (new HashSet<>(unique.parts()).size() < unique.parts().size()) {
      return "its scope names the property itself, or another twice";
    } else if (!tableKey.isEmpty() && unique.parts().containsAll(tableKey)) {
      return "with its scope it holds the table's whole key, which is unique already";
    } else if (Stream.concat(
            indexes.stream().map(Index::method), earlier.stream().map(Unique::method))
        .anyMatch(unique.method()::equals)) {
      return "an index or another property has the method " + unique.method();
    } else if (earlier.size() == MAX_UNIQUES) {
      return "one transaction can change at most " + MAX_UNIQUES + " unique values";
    }
    return tableName.length() > MAX_TABLE_NAME
        ? "the table's name leaves no room for the claims table's ending .unique"
        : null;
  }
}
