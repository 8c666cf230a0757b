package dev.dynaloom.processor.validate;

import dev.dynaloom.processor.diagnostic.Findings;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.KeyAttribute;
import dev.dynaloom.processor.model.Property;

/** Checks the parts and the shards of a composed key, as far as they were read. */
final class TemplateChecks {
  private static final int MAX_SHARDS = 1000;

  private final EntityProperties properties;
  private final KeyTypes types;
  private final Findings findings;

  TemplateChecks(EntityProperties properties, KeyTypes types, Findings findings) {
    this.properties = properties;
    this.types = types;
    this.findings = findings;
  }

  void check(AttributeDraft.Composed draft) {
    checkParts(draft);
    if (draft.shards() != null) {
      checkShards(draft, draft.shards());
    }
    KeyAttribute.Sharding sharding = draft.key().sharding();
    if (sharding != null) {
      types.checkPart(sharding.by(), 0, draft.site().at("shardBy"));
    }
  }

  private void checkParts(AttributeDraft.Composed draft) {
    Site site = draft.site().at("template");
    int errors = findings.errorCount();
    draft.key().parts().forEach(part -> types.checkPart(part.property(), part.padWidth(), site));
    Property carrier = draft.carrier();
    boolean hasSoundParts = draft.hasAllParts() && findings.errorCount() == errors;
    if (carrier != null && hasSoundParts && !draft.key().properties().contains(carrier)) {
      String label = properties.draftOf(carrier).label();
      findings.add(
          Problem.BAD_TEMPLATE,
          site,
          draft.template(),
          "it is on " + label + " and does not have it as a part; move it to the type");
    }
  }

  private void checkShards(AttributeDraft.Composed draft, AttributeDraft.Shards shards) {
    if (shards.count() < 2 || shards.count() > MAX_SHARDS) {
      badShards(draft, "their count is " + shards.count());
    }
    if (shards.by().isEmpty()) {
      badShards(draft, "no property picks the shard");
    } else if (draft.partNames().contains(shards.by())) {
      badShards(
          draft,
          shards.by() + " is a part of this key, so the items of one key would share a shard");
    }
  }

  private void badShards(AttributeDraft draft, String reason) {
    findings.add(Problem.BAD_SHARDS, draft.site().at("shards"), draft.key().attribute(), reason);
  }
}
