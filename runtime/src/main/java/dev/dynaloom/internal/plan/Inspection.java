package dev.dynaloom.internal.plan;

import dev.dynaloom.internal.plan.Flaw.Cause;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.schema.Claim;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Kinds;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Finds whose a stored item is, and has that entity inspect it. Thread-safe. */
public final class Inspection {
  private final Kinds<?> audited;
  private final List<EntitySchema<?, ?>> others;

  /** Takes the kinds that share the table beside those which the audited ones know. */
  public Inspection(Kinds<?> audited, List<Kinds<?>> besides) {
    this.audited = audited;
    others = new ArrayList<>(audited.tableMembers());
    besides.forEach(kinds -> others.addAll(kinds.tableMembers()));
    others.removeAll(audited.members());
  }

  /** The time says whether the item has expired. */
  public Flaws of(Map<String, AttributeValue> item, Instant now) {
    EntitySchema<?, ?> owner;
    try {
      owner = audited.ownerOf(item);
    } catch (CodecException doubt) {
      Flaws flaws = new Flaws("", false);
      flaws.add(Cause.DOUBTFUL_KIND, doubt, item);
      return flaws;
    }
    if (owner != null) {
      return owner.roles().isExpired(item, now)
          ? Flaws.passedOver()
          : new EntityInspection<>(owner, item).at(now);
    }
    return others.stream().anyMatch(other -> other.claimOn(item) != Claim.FOREIGN)
        ? Flaws.passedOver()
        : ofNoKind(item);
  }

  private Flaws ofNoKind(Map<String, AttributeValue> item) {
    Property<String> tag = audited.members().get(0).roles().discriminator();
    AttributeValue stored = tag == null ? null : item.get(tag.attribute());
    if (tag == null || stored == null || stored.s() == null) {
      Flaws flaws = new Flaws("", false);
      flaws.add(Cause.OTHER_KEY, Spot.of(""), null);
      return flaws;
    }
    List<EntitySchema<?, ?>> readers = new ArrayList<>(audited.tableMembers());
    readers.removeIf(kind -> !reads(kind, item));
    boolean isRenamed = readers.size() == 1;
    Flaws flaws = new Flaws(isRenamed ? readers.get(0).typeName() : "", false);
    flaws.add(
        isRenamed ? Cause.RENAMED : Cause.OTHER_TAG,
        Spot.of(tag.attribute()),
        stored,
        Spot.shortened(stored.s()));
    return flaws;
  }

  private static boolean reads(EntitySchema<?, ?> kind, Map<String, AttributeValue> item) {
    try {
      kind.entityOf(item);
      return true;
    } catch (CodecException unreadable) {
      return false;
    }
  }
}
