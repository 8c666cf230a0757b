package dev.dynaloom.processor.validate;

import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.Index;
import dev.dynaloom.processor.model.KeySchema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An index that is not checked yet.
 *
 * @param site its annotation
 * @param twin its key as the Enhanced Client's annotations declare it, if they do so as well
 * @param statesInclude whether it names properties to include, even ones that its keys hold
 */
public record IndexDraft(
    Index index, Site site, Key key, @Nullable Key twin, boolean statesInclude) {

  /**
   * An index's key.
   *
   * @param attributes those that it states, which the table's partition key in an LSI is not
   * @param isComplete whether it was read without an error
   */
  public record Key(KeySchema schema, List<AttributeDraft> attributes, boolean isComplete) {}
}
