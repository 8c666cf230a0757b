package dev.dynaloom.processor.validate;

import dev.dynaloom.processor.diagnostic.Findings;
import java.util.List;

/** Checks one entity. */
public final class EntityChecks {
  private final EntityProperties properties;
  private final Findings findings;

  /** The properties are in slot order. */
  public EntityChecks(String owner, List<PropertyDraft> properties, Findings findings) {
    this.properties = new EntityProperties(owner, properties);
    this.findings = findings;
  }

  public void checkProperties() {
    RoleChecks.checkRepeats(properties, findings);
  }
}
