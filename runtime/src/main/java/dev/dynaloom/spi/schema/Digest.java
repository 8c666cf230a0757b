package dev.dynaloom.spi.schema;

import dev.dynaloom.spi.codec.Numbers;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A hash of a sequence of values, in which no two sequences run together. Cursors and the claims on
 * unique values hold it, so it must never change.
 */
public final class Digest {
  private final MessageDigest sha;

  /** Begins with no values. */
  public Digest() {
    try {
      sha = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }

  /** The content of a key's value. */
  public static byte[] bytesOf(AttributeValue key) {
    if (key.b() != null) {
      return key.b().asByteArrayUnsafe();
    }
    return (key.s() != null ? key.s() : Numbers.canonical(key.n()))
        .getBytes(StandardCharsets.UTF_8);
  }

  /** Adds a number. */
  public void add(int number) {
    sha.update(ByteBuffer.allocate(Integer.BYTES).putInt(number).array());
  }

  /** Adds bytes, after their length. */
  public void add(byte[] bytes) {
    add(bytes.length);
    sha.update(bytes);
  }

  /** Adds a text as UTF-8. */
  public void add(String text) {
    add(text.getBytes(StandardCharsets.UTF_8));
  }

  /** Adds a key's value, or that there is none. */
  public void add(@Nullable AttributeValue key) {
    if (key == null) {
      add(-1);
    } else {
      add(bytesOf(key));
    }
  }

  /** Ends it, and gives the start of the hash. */
  public byte[] first(int bytes) {
    return Arrays.copyOf(sha.digest(), bytes);
  }

  String inHex() {
    return HexFormat.of().formatHex(sha.digest());
  }
}
