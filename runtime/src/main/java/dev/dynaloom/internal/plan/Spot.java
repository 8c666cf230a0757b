package dev.dynaloom.internal.plan;

import org.jspecify.annotations.Nullable;

/**
 * A place in a stored item.
 *
 * @param step a member's name, a list's index or a map's key
 * @param mask what stands for an index or a key in general; null for a member
 */
record Spot(@Nullable Spot parent, Object step, @Nullable String mask) {
  /** DynamoDB allows names of 64 KB, and an audit keeps many paths. */
  private static final int MAX_STEP_CHARS = 128;

  static Spot of(String attribute) {
    return new Spot(null, attribute, null);
  }

  Spot member(String name) {
    return new Spot(this, name, null);
  }

  Spot atIndex(int index) {
    return new Spot(this, index, "");
  }

  Spot atKey(String key) {
    return new Spot(this, key, "key");
  }

  /** Such as {@code lines[].tags[key]}. */
  String general() {
    return text(true);
  }

  /** Such as {@code lines[2].tags[gift]}. A map's key may be personal data. */
  String exact() {
    return text(false);
  }

  private String text(boolean masked) {
    String own = masked && mask != null ? mask : shortened(step.toString());
    if (parent == null) {
      return own;
    }
    return parent.text(masked) + (mask == null ? "." + own : "[" + own + "]");
  }

  static String shortened(String name) {
    return name.length() <= MAX_STEP_CHARS ? name : name.substring(0, MAX_STEP_CHARS) + "...";
  }
}
