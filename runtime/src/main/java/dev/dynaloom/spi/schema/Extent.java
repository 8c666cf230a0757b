package dev.dynaloom.spi.schema;

import dev.dynaloom.spi.codec.Property;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which of an item's attributes a read was given. One that it asked for and did not get is missing
 * from the item, and any other may be there.
 */
public final class Extent {
  /** All of them. */
  public static final Extent WHOLE = new Extent(null);

  private final @Nullable Set<String> attributes;

  private Extent(@Nullable Set<String> attributes) {
    this.attributes = attributes;
  }

  /** Those of a projection or an index. */
  public static Extent of(Set<String> attributes) {
    return new Extent(attributes);
  }

  /** Whether attributes were left out. */
  public boolean isPartial() {
    return attributes != null;
  }

  /** Whether a property's value can come from a key alone. */
  public boolean leavesOut(Property<?> property) {
    return property.isKeyOnly()
        || (attributes != null && !attributes.contains(property.attribute()));
  }
}
