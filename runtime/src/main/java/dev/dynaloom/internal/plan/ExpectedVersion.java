package dev.dynaloom.internal.plan;

import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Slots;
import dev.dynaloom.spi.schema.VersionRule;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The version that a write needs to find. Another tool may have stored it as text. */
record ExpectedVersion(EntitySchema<?, ?> schema, VersionRule rule, long version) {
  /** Equal to it, as the item spells it if that was seen. */
  Node test(@Nullable Map<String, AttributeValue> seen) {
    AttributeValue text = textIn(seen);
    return Nodes.equal(
        AttributePath.of(rule.property()), text != null ? text : Literals.number(version));
  }

  /** Whether an item has it, in a spelling that the test for the one that was seen misses. */
  boolean isMissedIn(Map<String, AttributeValue> item, @Nullable Map<String, AttributeValue> seen) {
    AttributeValue text = textIn(item);
    return text != null && !text.equals(textIn(seen));
  }

  private @Nullable AttributeValue textIn(@Nullable Map<String, AttributeValue> item) {
    AttributeValue stored = item == null ? null : item.get(rule.property().attribute());
    if (stored == null || stored.s() == null) {
      return null;
    }
    Values read = schema.itemLayout().newValues();
    Slots.load(rule.property(), read, stored);
    return Objects.equals(rule.in(read), version) ? stored : null;
  }
}
