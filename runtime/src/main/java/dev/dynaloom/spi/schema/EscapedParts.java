package dev.dynaloom.spi.schema;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part ends at the first character of the literal after it, its delimiter. Within the part a
 * delimiter {@code #} is written {@code #\#}, and a later part's leading backslash is doubled so as
 * not to look like that. Both keep the text's order, and leave every other value as it is.
 */
final class EscapedParts implements PartSyntax {
  private static final String ESCAPE = "\\";

  private final List<KeyPart> parts;
  private final List<String> delimiters;
  private final int tail;

  EscapedParts(List<String> literals, List<KeyPart> parts) {
    this.parts = parts;
    delimiters = literals.stream().skip(1).map(KeyTemplate::delimiterOf).toList();
    tail = literals.get(parts.size()).length();
  }

  @Override
  public String escape(int index, String text) {
    if (parts.get(index).delimitsItself()) {
      return text;
    }
    String escaped =
        isLast(index) || !text.contains(delimiters.get(index))
            ? text
            : text.replace(delimiters.get(index), escapedDelimiter(index));
    return index > 0 && text.startsWith(ESCAPE) ? ESCAPE + escaped : escaped;
  }

  @Override
  public @Nullable String unescape(int index, String written) {
    if (!written.contains(ESCAPE) || parts.get(index).delimitsItself()) {
      return written;
    }
    String plain = index > 0 && written.startsWith(ESCAPE) ? written.substring(1) : written;
    if (!isLast(index)) {
      plain = plain.replace(escapedDelimiter(index), delimiters.get(index));
    }
    return escape(index, plain).equals(written) ? plain : null;
  }

  @Override
  public boolean isAmbiguous(int index, String text) {
    return false;
  }

  @Override
  public int endOfPart(String key, int start, int index) {
    if (isLast(index)) {
      return key.length() - tail;
    }
    if (parts.get(index).delimitsItself()) {
      return start + parts.get(index).widthAt(key, start);
    }
    String delimiter = delimiters.get(index);
    int end = key.indexOf(delimiter, start);
    while (end >= 0
        && key.startsWith(ESCAPE, end + delimiter.length())
        && key.startsWith(escapedDelimiter(index), end)) {
      end = key.indexOf(delimiter, end + escapedDelimiter(index).length());
    }
    return end;
  }

  private String escapedDelimiter(int index) {
    return delimiters.get(index) + ESCAPE + delimiters.get(index);
  }

  private boolean isLast(int index) {
    return index == parts.size() - 1;
  }
}
