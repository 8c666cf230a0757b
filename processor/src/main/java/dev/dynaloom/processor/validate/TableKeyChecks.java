package dev.dynaloom.processor.validate;

import dev.dynaloom.processor.diagnostic.Findings;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.KeyAttribute;
import dev.dynaloom.processor.model.KeySchema;
import java.util.ArrayList;
import java.util.List;

/** Checks what the table's key needs beyond an index's: each attribute, then both together. */
final class TableKeyChecks {
  private final String owner;
  private final KeyAttributeChecks attributes;
  private final KeyTypes types;
  private final Findings findings;
  private final List<Side> soundSides = new ArrayList<>();

  TableKeyChecks(String owner, KeyAttributeChecks attributes, KeyTypes types, Findings findings) {
    this.owner = owner;
    this.attributes = attributes;
    this.types = types;
    this.findings = findings;
  }

  void checkSide(AttributeDraft draft, String annotation) {
    if (attributes.check(draft)) {
      draft.key().properties().forEach(property -> types.checkStable(property, draft.site()));
      soundSides.add(new Side(draft, annotation));
    }
  }

  /**
   * Whether the key, whose sides were given in order, is sound enough for checks that build on it.
   */
  boolean checkWhole(KeySchema key) {
    if (key.partition().isEmpty() || soundSides.size() < key.attributes().size()) {
      return false;
    }
    KeyAttribute partition = key.partition().get(0);
    if (key.sort().stream().anyMatch(sort -> sort.attribute().equals(partition.attribute()))) {
      findings.add(
          Problem.CONFLICT,
          soundSides.get(1).site(),
          owner + "'s attribute \"" + partition.attribute() + "\"",
          soundSides.get(1).annotation(),
          soundSides.get(0).annotation());
      return false;
    }
    if (partition instanceof KeyAttribute.Composed text
        && text.sharding() != null
        && !key.properties().contains(text.sharding().by())) {
      findings.add(
          Problem.BAD_SHARDS,
          soundSides.get(0).site().at("shards"),
          text.attribute(),
          "a get could not know the shard without " + text.sharding().by().name());
    }
    attributes.checkTableKey(key, soundSides.stream().map(Side::draft).toList());
    return true;
  }

  private record Side(AttributeDraft draft, String annotation) {
    Site site() {
      return draft.site();
    }
  }
}
