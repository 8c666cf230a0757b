package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.CodecException;
import java.util.Locale;

/**
 * A locale as its language, country and variant, as libraries older than language tags spell it.
 */
record LocaleParts(String separator) {
  String print(Locale locale) {
    String text = locale.getLanguage();
    if (!locale.getVariant().isEmpty()) {
      text = String.join(separator, text, locale.getCountry(), locale.getVariant());
    } else if (!locale.getCountry().isEmpty()) {
      text += separator + locale.getCountry();
    }
    if (!parse(text).equals(locale)) {
      throw new CodecException(
          "This form holds a locale's language, country and variant, and its script or extensions"
              + " would be lost. Use a locale without them, or a @Converter.");
    }
    return text;
  }

  Locale parse(String text) {
    String[] parts = text.split("[-_]", 3);
    if (text.contains("#")) {
      throw CodecException.unreadable("a locale without a script");
    }
    return new Locale(parts[0], parts.length > 1 ? parts[1] : "", parts.length > 2 ? parts[2] : "");
  }
}
