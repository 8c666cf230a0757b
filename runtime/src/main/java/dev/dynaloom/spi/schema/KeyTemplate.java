package dev.dynaloom.spi.schema;

import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The text of a composed key: literals around parts, and perhaps a shard number. The options follow
 * the last part.
 */
public final class KeyTemplate {
  private final List<String> literals;
  private final List<KeyPart> parts;
  private final PartSyntax syntax;
  private final @Nullable LowerCasedParts lowered;
  private final @Nullable Shards shards;

  /** Null unless the key ends at a null part. It is then left out if all of these are null. */
  private final @Nullable List<Property<?>> reasons;

  private record Shards(int count, Property<?> by) {}

  private KeyTemplate(List<String> literals, List<KeyPart> parts) {
    this.literals = literals;
    this.parts = parts;
    syntax = new EscapedParts(literals, parts);
    lowered = null;
    shards = null;
    reasons = null;
  }

  private KeyTemplate(
      KeyTemplate text,
      PartSyntax syntax,
      @Nullable LowerCasedParts lowered,
      @Nullable Shards shards,
      @Nullable List<Property<?>> reasons) {
    literals = text.literals;
    parts = text.parts;
    this.syntax = syntax;
    this.lowered = lowered;
    this.shards = shards;
    this.reasons = reasons;
  }

  /** Begins a template with a literal, which may be empty. */
  public static KeyTemplate of(String literal) {
    return new KeyTemplate(List.of(literal), List.of());
  }

  /** Adds a part and the literal after it, which only the last part may leave empty. */
  public KeyTemplate part(Property<?> property, String literal) {
    return padded(property, 0, literal);
  }

  /** Adds a whole number, padded so that it sorts, and the literal after it. */
  public KeyTemplate padded(Property<?> property, int digits, String literal) {
    return new KeyTemplate(plus(literals, literal), plus(parts, new KeyPart(property, digits)));
  }

  /** Ends the key with {@code #} and the CRC-32 of a property's stored text, modulo the count. */
  public KeyTemplate sharded(int count, Property<?> by) {
    return new KeyTemplate(this, syntax, lowered, new Shards(count, by), reasons);
  }

  /** Escapes nothing. The part at an index can hold any text, and the others give way to it. */
  public KeyTemplate verbatim(int open) {
    return new KeyTemplate(
        this, new VerbatimParts(literals, parts, open), lowered, shards, reasons);
  }

  /** Lower-cases the parts, given those of free text and the constants of those that are enums. */
  public KeyTemplate lowerCased(List<Property<?>> freeText, Enum<?>[]... constants) {
    List<String> texts =
        Stream.of(constants)
            .flatMap(Stream::of)
            .flatMap(constant -> Stream.of(constant.name(), constant.toString()))
            .distinct()
            .toList();
    return new KeyTemplate(
        this, syntax, new LowerCasedParts(literals, parts, freeText, texts), shards, reasons);
  }

  /** Ends the key where its first null part would begin. */
  public KeyTemplate endingAtNull() {
    return onlyWithAnyOf(List.of());
  }

  /** The same, but there is no key while all of some properties, if there are any, are null. */
  KeyTemplate onlyWithAnyOf(List<Property<?>> properties) {
    return new KeyTemplate(this, syntax, lowered, shards, properties);
  }

  /** Whether a null part ends the key, and does not take it away. */
  public boolean endsAtNull() {
    return reasons != null;
  }

  /** The text before the first part. */
  public String start() {
    return literals.get(0);
  }

  /** The text before each part, and after the last. */
  public List<String> literals() {
    return literals;
  }

  /** Whether a stored key has text for a part, as any has that cannot end at a null. */
  public boolean holds(String stored, Property<?> part) {
    if (!endsAtNull()) {
      return true;
    }
    String[] texts = split(stored);
    int index = parts.stream().<Property<?>>map(KeyPart::property).toList().indexOf(part);
    return index < texts.length && !texts[index].isEmpty();
  }

  /** The parts, in order. */
  public List<KeyPart> parts() {
    return parts;
  }

  /** Whether a key always tells the value of the part at an index. */
  boolean tells(int index) {
    return !endsAtNull() && (lowered == null || !lowered.losesCase(index));
  }

  /** The number of shards, or 0. */
  public int shards() {
    return shards == null ? 0 : shards.count();
  }

  /** The property that picks the shard, if there are shards. */
  public @Nullable Property<?> shardedBy() {
    return shards == null ? null : shards.by();
  }

  /** The index of the part that can hold any text in a verbatim key; -1 if parts are escaped. */
  public int openPart() {
    return syntax instanceof VerbatimParts verbatim ? verbatim.open() : -1;
  }

  /** Whether the key is stored in lower case. */
  public boolean isLowerCased() {
    return lowered != null;
  }

  /** Every property that the key's text depends on. */
  public List<Property<?>> sources() {
    List<Property<?>> sources = new ArrayList<>();
    parts.forEach(part -> sources.add(part.property()));
    if (shards != null) {
      sources.add(shards.by());
    }
    if (reasons != null) {
      sources.addAll(reasons.stream().filter(it -> !sources.contains(it)).toList());
    }
    return sources;
  }

  /** The key's text, or null if the values give none. */
  public @Nullable String compose(Values values) {
    if (reasons != null) {
      return reasons.isEmpty() || reasons.stream().anyMatch(it -> Slots.isStored(it, values))
          ? upToNull(values)
          : null;
    }
    String text = prefix(values, parts.size());
    if (text == null || shards == null) {
      return text;
    }
    String hashed = new KeyPart(shards.by(), 0).textIn(values);
    if (hashed == null) {
      return null;
    }
    CRC32 hash = new CRC32();
    hash.update(
        (lowered == null ? hashed : LowerCase.anywhere(hashed)).getBytes(StandardCharsets.UTF_8));
    return inShard(text, (int) (hash.getValue() % shards.count()));
  }

  private @Nullable String upToNull(Values values) {
    int count = 0;
    while (count < parts.size() && Slots.isStored(parts.get(count).property(), values)) {
      count++;
    }
    String text = prefix(values, count);
    return "".equals(text) ? null : text;
  }

  /** The key of one shard, given the text of all the parts. */
  public static String inShard(String text, int shard) {
    return text + "#" + shard;
  }

  /** The text up to where the part after the first few begins, or null if one has no value. */
  public @Nullable String prefix(Values values, int count) {
    StringBuilder key = new StringBuilder(48).append(literals.get(0));
    for (int i = 0; i < count; i++) {
      String text = textOf(i, values);
      if (text == null) {
        return null;
      }
      key.append(escape(i, text)).append(literals.get(i + 1));
    }
    return key.toString();
  }

  /** The text of the part at an index before escaping, or null if it has no value. */
  public @Nullable String textOf(int index, Values values) {
    String text = parts.get(index).textIn(values);
    if (text == null) {
      return null;
    }
    text = lowered == null ? text : lowered.lower(index, text);
    if (syntax.isAmbiguous(index, text)) {
      throw new CodecException(
              "runs into the text beside it in the template "
                  + this
                  + ", so its key could be that of other values. Change the value, or use"
                  + " Escaping.ESCAPED in a new table.")
          .within(parts.get(index).property().name());
    }
    return text;
  }

  /** A bound for the part at an index, from its stored text. It need not be a possible value. */
  public String bound(int index, String stored) {
    String text = parts.get(index).spell(stored);
    return lowered == null ? text : lowered.bound(index, text);
  }

  /** The one or two texts that the part at an index begins with, if its value begins with one. */
  public List<String> beginnings(int index, String stored) {
    return lowered == null ? List.of(stored) : lowered.beginnings(index, stored);
  }

  boolean isVerbatim() {
    return syntax instanceof VerbatimParts;
  }

  /** Whether every part has a value and they spell this key. Cheaper than composing or parsing. */
  boolean spells(Values values, String stored) {
    if (shards != null || !stored.startsWith(literals.get(0))) {
      return false;
    }
    int at = literals.get(0).length();
    for (int i = 0; i < parts.size(); i++) {
      String text = textIfSpellable(i, values);
      if (text == null) {
        return false;
      }
      String escaped = escape(i, text);
      String literal = literals.get(i + 1);
      if (!stored.startsWith(escaped, at) || !stored.startsWith(literal, at + escaped.length())) {
        return false;
      }
      at += escaped.length() + literal.length();
    }
    return at == stored.length();
  }

  private @Nullable String textIfSpellable(int index, Values values) {
    try {
      return textOf(index, values);
    } catch (CodecException e) {
      return null;
    }
  }

  /** Splits a stored key into its parts' values. Free text comes in the case that the key has. */
  Object[] parse(String stored) {
    String[] texts = split(stored);
    Object[] values = new Object[texts.length];
    Arrays.setAll(values, i -> parse(i, texts[i]));
    return values;
  }

  Object parse(int index, String text) {
    return parts.get(index).parse(lowered == null ? text : lowered.restore(index, text));
  }

  /**
   * Splits a stored key into its parts' texts, as {@link #textOf} gives them. They are fewer than
   * the parts if the key ended at a null.
   */
  public String[] split(String stored) {
    String key =
        shards == null ? stored : stored.substring(0, Math.max(0, stored.lastIndexOf('#')));
    if (lowered != null && hasCapitals(key)) {
      throw mismatch(key);
    }
    String[] texts = new String[parts.size()];
    int at = skipLiteral(key, 0, 0);
    for (int i = 0; i < texts.length; i++) {
      // A null at the very end looks like empty text, and is taken for it.
      if (endsAtNull()
          && at == key.length()
          && !(literals.get(i + 1).isEmpty() && parts.get(i).mayBeEmpty())) {
        return Arrays.copyOf(texts, i);
      }
      int end = syntax.endOfPart(key, at, i);
      String text =
          end < at || end > key.length() ? null : syntax.unescape(i, key.substring(at, end));
      if (text == null) {
        throw mismatch(key);
      }
      texts[i] = text;
      at = skipLiteral(key, end, i + 1);
    }
    if (at != key.length()) {
      throw mismatch(key);
    }
    return texts;
  }

  String escape(int index, String text) {
    return syntax.escape(index, text);
  }

  /** The first character after a part; empty if the key ends with it. */
  String delimiter(int index) {
    return delimiterOf(literals.get(index + 1));
  }

  static String delimiterOf(String literal) {
    return literal.isEmpty() ? "" : literal.substring(0, literal.offsetByCodePoints(0, 1));
  }

  private int skipLiteral(String key, int at, int index) {
    if (!key.startsWith(literals.get(index), at)) {
      throw mismatch(key);
    }
    return at + literals.get(index).length();
  }

  CodecException mismatch() {
    return mismatchWith("");
  }

  /** The same, with the options under which other code could have written a key. */
  CodecException mismatch(String stored) {
    boolean inLowerCase = !hasCapitals(stored);
    boolean beginsAlike =
        stored.regionMatches(true, 0, literals.get(0), 0, literals.get(0).length());
    boolean endsEarly =
        literals.subList(0, parts.size()).stream()
            .anyMatch(literal -> !literal.isEmpty() && stored.endsWith(literal));
    List<String> options = new ArrayList<>();
    if (!isVerbatim() && (parts.size() > 1 || stored.contains("\\"))) {
      options.add("escaping = Escaping.VERBATIM");
    }
    if ((lowered == null) == inLowerCase) {
      options.add("lowerCase = " + inLowerCase);
    }
    if (!endsAtNull() && endsEarly) {
      options.add("endsAtNull = true");
    }
    return options.isEmpty() || !beginsAlike
        ? mismatch()
        : mismatchWith(" If other code wrote it, see " + String.join(" and ", options) + ".");
  }

  private CodecException mismatchWith(String hint) {
    return new CodecException(
        "is not what the template "
            + this
            + " gives for this item. Change the template to match what is stored."
            + hint);
  }

  private static boolean hasCapitals(String text) {
    return !text.equals(text.toLowerCase(Locale.ROOT));
  }

  private static <T> List<T> plus(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list);
    longer.add(last);
    return List.copyOf(longer);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(literals.get(0));
    for (int i = 0; i < parts.size(); i++) {
      text.append('{')
          .append(parts.get(i).property().name())
          .append('}')
          .append(literals.get(i + 1));
    }
    return text.append(shards == null ? "" : "#<shard of " + shards.count() + ">")
        .append(isVerbatim() ? " (verbatim)" : "")
        .append(lowered == null ? "" : " (lower case)")
        .append(endsAtNull() ? " (ends at null)" : "")
        .toString();
  }
}
