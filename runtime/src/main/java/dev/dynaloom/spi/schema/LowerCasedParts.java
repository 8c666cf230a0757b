package dev.dynaloom.spi.schema;

import static dev.dynaloom.spi.schema.LowerCase.ANY_LETTER;

import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Property;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The parts of a lower-cased key, to and from their text. Each method takes a part's index.
 *
 * @param freeText the properties whose capitals nothing gives back
 * @param constants the texts that the parts which are enums may have
 */
record LowerCasedParts(
    List<String> literals,
    List<KeyPart> parts,
    List<Property<?>> freeText,
    List<String> constants) {

  /** A value's text, unless it is one that the key would get wrong. */
  String lower(int index, String text) {
    String lowered = bound(index, text);
    KeyPart part = parts.get(index);
    if (LowerCase.dependsOnNeighbors(text) && dependsOnOtherParts(index, text, lowered)) {
      throw refuse(
          part,
          "has a capital sigma at its edge, whose lower case would depend on the next part of the"
              + " key. Give that letter in lower case.");
    }
    if (part.delimitsItself() && lowered.length() != text.length()) {
      throw refuse(part, "is longer in lower case than its place in a key. Make it a String.");
    }
    boolean mustReadBack =
        part.property().isKeyOnly() || (!losesCase(index) && constants.contains(text));
    if (mustReadBack && !lowered.equals(text) && !restore(index, lowered).equals(text)) {
      throw refuse(
          part,
          part.property().isKeyOnly()
              ? "is stored only in a lower-cased key, so its capitals would be lost. Give it in"
                  + " lower case, or remove @KeyOnly."
              : "has the same lower-cased key as another constant. Rename one of them.");
    }
    return lowered;
  }

  /** Any text, as it would be if it were the part's. */
  String bound(int index, String text) {
    return LowerCase.of(literals.get(index), text, literals.get(index + 1));
  }

  /** How a part begins that begins with a text. A sigma at its end may or may not end a word. */
  List<String> beginnings(int index, String text) {
    return Stream.of("", ANY_LETTER)
        .map(next -> LowerCase.of(literals.get(index), text, next))
        .distinct()
        .toList();
  }

  /** Whether the key does not tell the part's value. */
  boolean losesCase(int index) {
    Property<?> property = parts.get(index).property();
    return !property.isKeyOnly() && freeText.contains(property);
  }

  /** A text that the part's type reads, and that has this lower case. Times have capitals only. */
  String restore(int index, String lowered) {
    KeyPart part = parts.get(index);
    Stream<String> named =
        freeText.contains(part.property())
            ? Stream.empty()
            : constants.stream().filter(name -> bound(index, name).equals(lowered));
    List<String> candidates =
        Stream.concat(named, Stream.of(lowered, lowered.toUpperCase(Locale.ROOT))).toList();
    boolean isConstant = constants.contains(lowered);
    return isConstant && part.reads(lowered)
        ? lowered
        : candidates.stream().filter(part::reads).findFirst().orElse(lowered);
  }

  private boolean dependsOnOtherParts(int index, String text, String lowered) {
    String before = literals.get(index);
    String after = literals.get(index + 1);
    return (index > 0 && !lowered.equals(LowerCase.of(ANY_LETTER + before, text, after)))
        || (index < parts.size() - 1
            && !lowered.equals(LowerCase.of(before, text, after + ANY_LETTER)));
  }

  private static CodecException refuse(KeyPart part, String problem) {
    return new CodecException(problem).within(part.property().name());
  }
}
