package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.Numbers;
import dev.dynaloom.spi.codec.StoredType;

/** BOOL. Also reads the numbers and texts that the Enhanced Client takes for one. */
final class BooleanCodec extends Codec<Boolean> {
  BooleanCodec() {
    super(StoredType.BOOL);
  }

  @Override
  public String format(Boolean value) {
    return value.toString();
  }

  @Override
  public Boolean parse(String text) {
    return switch (text) {
      case "true", "1" -> true;
      case "false", "0" -> false;
      default -> throw CodecException.unreadable("true, false, 1 or 0");
    };
  }

  @Override
  public Boolean read(ItemReader in, StoredType type) {
    if (type == StoredType.BOOL) {
      return in.bool();
    }
    if (type == StoredType.S || type == StoredType.N) {
      return parse(type == StoredType.N ? Numbers.canonical(in.text()) : in.text());
    }
    throw wrongType(type);
  }

  @Override
  public void write(ItemWriter out, Boolean value) {
    out.bool(value);
  }

  @Override
  public boolean isExact() {
    return true;
  }

  @Override
  public Forms forms() {
    return new FlagForms(this);
  }

  @Override
  public Description describe() {
    return Description.of("boolean");
  }
}
