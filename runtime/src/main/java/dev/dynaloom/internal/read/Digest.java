package dev.dynaloom.internal.read;

import dev.dynaloom.spi.codec.Numbers;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A hash of a sequence of values, in which no two sequences run together. */
final class Digest {
  private final MessageDigest sha;

  Digest() {
    try {
      sha = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }

  /** The content of a key's value. */
  static byte[] bytesOf(AttributeValue key) {
    if (key.b() != null) {
      return key.b().asByteArrayUnsafe();
    }
    return (key.s() != null ? key.s() : Numbers.canonical(key.n()))
        .getBytes(StandardCharsets.UTF_8);
  }

  void add(int number) {
    sha.update(ByteBuffer.allocate(Integer.BYTES).putInt(number).array());
  }

  void add(byte[] bytes) {
    add(bytes.length);
    sha.update(bytes);
  }

  void add(String text) {
    add(text.getBytes(StandardCharsets.UTF_8));
  }

  void add(@Nullable AttributeValue key) {
    if (key == null) {
      add(-1);
    } else {
      add(bytesOf(key));
    }
  }

  byte[] first(int bytes) {
    return Arrays.copyOf(sha.digest(), bytes);
  }
}
