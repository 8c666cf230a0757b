package dev.dynaloom.it.query;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.Base64;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/** Keys for cursors, and what a cursor shows without them. */
public final class Secrets {
  public static final SecretKey KEY = aes(32, 1);

  private Secrets() {}

  public static SecretKey aes(int bytes, int filler) {
    byte[] key = new byte[bytes];
    Arrays.fill(key, (byte) filler);
    return new SecretKeySpec(key, "AES");
  }

  /** The cursor's bytes, a character each. */
  public static String shownBy(String cursor) {
    return new String(Base64.getUrlDecoder().decode(cursor), ISO_8859_1);
  }
}
