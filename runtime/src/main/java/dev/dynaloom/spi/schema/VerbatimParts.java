package dev.dynaloom.spi.schema;

import java.util.List;

/**
 * Nothing is escaped. The parts before the open one are found from the left, each up to the whole
 * literal after it. Those behind it are found from the right in the same way.
 *
 * @param open the index of the part that takes what is left, and so can hold any text
 */
record VerbatimParts(List<String> literals, List<KeyPart> parts, int open) implements PartSyntax {
  @Override
  public String escape(int index, String text) {
    return text;
  }

  @Override
  public String unescape(int index, String written) {
    return written;
  }

  @Override
  public boolean isAmbiguous(int index, String text) {
    if (index < open) {
      return endFromLeft(text + literals.get(index + 1), 0, index) != text.length();
    }
    String framed = index == open ? null : literals.get(index) + text;
    return framed != null && literalFromRight(framed, framed.length(), index) != 0;
  }

  @Override
  public int endOfPart(String key, int start, int index) {
    if (index < open) {
      return endFromLeft(key, start, index);
    }
    int end = key.length() - literals.get(parts.size()).length();
    for (int later = parts.size() - 1; later > index; later--) {
      end = literalFromRight(key, end, later);
    }
    return end;
  }

  private int endFromLeft(String key, int start, int index) {
    KeyPart part = parts.get(index);
    return part.delimitsItself()
        ? start + part.widthAt(key, start)
        : key.indexOf(literals.get(index + 1), start);
  }

  /** Where the literal before a part begins. A padded number has a sign or none, so no width. */
  private int literalFromRight(String key, int end, int index) {
    String literal = literals.get(index);
    int width = parts.get(index).property().codec().fixedWidth();
    return width > 0
        ? end - width - literal.length()
        : key.lastIndexOf(literal, end - literal.length());
  }
}
