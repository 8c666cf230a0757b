package dev.dynaloom.spi.schema;

import org.jspecify.annotations.Nullable;

/** How the parts of one template are kept apart within a key. Each method takes a part's index. */
sealed interface PartSyntax permits EscapedParts, VerbatimParts {
  /** A part's text as the key has it. Texts keep their order, and so do their prefixes. */
  String escape(int index, String text);

  /** The reverse, or null if no text is written that way. */
  @Nullable String unescape(int index, String written);

  /** Whether a key with this text would be split somewhere else. */
  boolean isAmbiguous(int index, String text);

  /** Where the part that begins at {@code start} ends. Out of bounds if the key does not fit. */
  int endOfPart(String key, int start, int index);
}
