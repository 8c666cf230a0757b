package dev.dynaloom.processor.validate;

import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.KeyAttribute;
import dev.dynaloom.processor.model.Property;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One use of a key attribute, by the table or by an index, that is not checked yet. */
public sealed interface AttributeDraft {
  KeyAttribute key();

  Site site();

  /** Whether all that it names was found. Otherwise that was reported, and the key lacks it. */
  boolean isComplete();

  /** A property as a key. */
  record Plain(KeyAttribute.Plain key, Site site) implements AttributeDraft {
    @Override
    public boolean isComplete() {
      return true;
    }
  }

  /**
   * A key from a template.
   *
   * @param site its annotation
   * @param partNames as the template has them, whether or not they are properties
   * @param hasAllParts whether the template was parsed, and each of its parts was found
   * @param carrier the property that has the annotation, unless the type or an index does
   */
  record Composed(
      KeyAttribute.Composed key,
      Site site,
      String template,
      List<String> partNames,
      boolean hasAllParts,
      @Nullable Property carrier,
      @Nullable Shards shards,
      boolean statesEscaping)
      implements AttributeDraft {
    @Override
    public boolean isComplete() {
      return hasAllParts && (shards == null || key.sharding() != null);
    }
  }

  /** The shards as they are stated; {@code by} may be empty. */
  record Shards(long count, String by) {}
}
