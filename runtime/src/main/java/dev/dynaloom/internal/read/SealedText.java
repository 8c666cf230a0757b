package dev.dynaloom.internal.read;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import javax.crypto.SecretKey;
import org.jspecify.annotations.Nullable;

/** Text that holds items' keys, sealed as cursors are. Without a cursor key it stays as it is. */
public final class SealedText {
  private SealedText() {}

  public static String seal(List<SecretKey> keys, String text) {
    return keys.isEmpty()
        ? text
        : Base64.getUrlEncoder()
            .withoutPadding()
            .encodeToString(CursorSeal.seal(keys.get(0), text.getBytes(StandardCharsets.UTF_8)));
  }

  /** Gives null if none of the keys sealed it. */
  public static @Nullable String open(List<SecretKey> keys, String sealed) {
    if (keys.isEmpty()) {
      return sealed;
    }
    try {
      byte[] text = CursorSeal.open(keys, Base64.getUrlDecoder().decode(sealed));
      return text == null ? null : new String(text, StandardCharsets.UTF_8);
    } catch (IllegalArgumentException notBase64) {
      return null;
    }
  }
}
