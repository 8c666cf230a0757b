package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.StoredType;
import java.util.Base64;

/** B. Arrays are copied, never shared with a request or a reply. */
final class BytesCodec extends Codec<byte[]> {
  BytesCodec() {
    super(StoredType.B);
  }

  @Override
  public String format(byte[] value) {
    return Base64.getEncoder().encodeToString(value);
  }

  @Override
  public byte[] parse(String text) {
    try {
      return Base64.getDecoder().decode(text);
    } catch (IllegalArgumentException e) {
      throw CodecException.unreadable("Base64");
    }
  }

  @Override
  public byte[] read(ItemReader in, StoredType type) {
    if (type != StoredType.B) {
      throw wrongType(type);
    }
    return in.bytes();
  }

  @Override
  public void write(ItemWriter out, byte[] value) {
    out.bytes(value);
  }

  @Override
  public byte[] reread(byte[] value) {
    return value.clone();
  }

  @Override
  public Forms forms() {
    return Forms.ONE;
  }

  @Override
  public Description describe() {
    return Description.of("bytes");
  }
}
