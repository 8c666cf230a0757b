package dev.dynaloom.spi.schema;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Inclusive bounds on a composed key that cover a range of one part. They may cover a little more,
 * so the reader checks each item's parts as well.
 *
 * @param low the least key, or null for no bound
 * @param high the greatest key, or null for no bound
 */
public record KeySpan(@Nullable String low, @Nullable String high) {
  /**
   * Covers the keys that start with a prefix and whose next part lies between two texts. A null
   * text leaves that side open.
   */
  public static KeySpan covering(
      KeyTemplate template, int part, String prefix, @Nullable String from, @Nullable String to) {
    String low = from == null ? prefix : prefix + template.escape(part, from);
    String high = to == null ? StoredOrder.above(prefix) : highest(template, part, prefix, to);
    return new KeySpan(low.isEmpty() ? null : low, high);
  }

  /** Whether no key lies within it, as when both bounds are longer than a part of fixed width. */
  public boolean isEmpty() {
    return low != null && high != null && StoredOrder.compare(low, high) > 0;
  }

  /** What every key starts with whose next part starts with one of one or two texts. */
  public static String start(KeyTemplate template, int part, String prefix, List<String> texts) {
    String first = texts.get(0);
    int differs = Arrays.mismatch(first.toCharArray(), texts.get(texts.size() - 1).toCharArray());
    return prefix + template.escape(part, differs < 0 ? first : first.substring(0, differs));
  }

  private static @Nullable String highest(
      KeyTemplate template, int part, String prefix, String to) {
    String delimiter = template.delimiter(part);
    if (delimiter.isEmpty()) {
      return prefix + template.escape(part, to);
    }
    int end = 0;
    if (template.parts().get(part).delimitsItself()) {
      // Stored text can be given a bound that is longer than any value.
      end = Math.min(to.length(), template.parts().get(part).widthAt(to, 0));
    } else {
      // A shorter value sorts after the bound where its delimiter meets a lower character.
      while (end < to.length() && to.codePointAt(end) > delimiter.codePointAt(0)) {
        end = to.offsetByCodePoints(end, 1);
      }
    }
    return StoredOrder.above(prefix + template.escape(part, to.substring(0, end)) + delimiter);
  }
}
