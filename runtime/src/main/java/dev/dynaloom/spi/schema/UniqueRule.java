package dev.dynaloom.spi.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One unique property with its scope, and the id of the claim on each of its values. */
public final class UniqueRule {
  private final List<Property<?>> parts;

  /** The same by stored name within the scope, so that its order in the source does not count. */
  private final List<Property<?>> hashed;

  private final List<String> names = new ArrayList<>();

  /** Takes the scope's properties, then the unique one. */
  UniqueRule(List<Property<?>> parts, Roles roles, KeySet keys) {
    this.parts = parts;
    hashed = new ArrayList<>(parts);
    hashed.subList(0, parts.size() - 1).sort(Comparator.comparing(Property::attribute));
    names.add(roles.byKey() ? outlineOf(keys) : roles.kind());
    hashed.forEach(part -> names.add(part.attribute()));
  }

  /** What tells a kind that has no discriminator, in words that no renaming changes. */
  private static String outlineOf(KeySet keys) {
    return keys.tableKey().stream()
        .map(KeyAttribute::template)
        .map(template -> template == null ? "{}" : String.join("{}", template.literals()))
        .collect(Collectors.joining(" "));
  }

  /** The unique property. */
  public Property<?> property() {
    return parts.get(parts.size() - 1);
  }

  /** The scope's properties as they were declared, then the unique one. */
  public List<Property<?>> parts() {
    return parts;
  }

  /** What tells it from its table's other rules: the entity's kind, then its attributes. */
  public List<String> names() {
    return names;
  }

  /** The rule's own id. */
  public String id() {
    return digest(List.of());
  }

  /** The id of the claim that some values need; null if a part has no value. */
  public @Nullable String claimOf(Values values) {
    List<byte[]> contents = new ArrayList<>(hashed.size());
    for (Property<?> part : hashed) {
      AttributeValue stored = Slots.attribute(part, values);
      if (Slots.isNull(stored)) {
        return null;
      } else if (!part.codec().isExact() && !Items.same(stored, Slots.attribute(part, values))) {
        throw new CodecException(
                "is stored differently each time, so its values cannot be compared. Put @Unique on"
                    + " a @Derived value that is the same each time, such as a keyed hash.")
            .within(part.name());
      }
      contents.add(contentOf(requireNonNull(stored)));
    }
    return digest(contents);
  }

  private static byte[] contentOf(AttributeValue stored) {
    return switch (stored.type()) {
      case B -> stored.b().asByteArray();
      case N -> new BigDecimal(stored.n()).stripTrailingZeros().toPlainString().getBytes(UTF_8);
      case BOOL -> stored.bool().toString().getBytes(UTF_8);
      case S -> stored.s().getBytes(UTF_8);
      default ->
          throw new CodecException(
              "A unique value and its scope are text, numbers or bytes, and a converter gave "
                  + stored.type()
                  + ". Change the converter.");
    };
  }

  /** Each piece follows its length, so that no two can run together. */
  private String digest(List<byte[]> contents) {
    Digest digest = new Digest();
    names.forEach(digest::add);
    contents.forEach(digest::add);
    return digest.inHex();
  }
}
