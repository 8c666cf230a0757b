package dev.dynaloom.spi.codec;

import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Text. Numbers and booleans read as their text. */
public final class StringCodec extends Codec<String> {
  public static final Codec<String> INSTANCE = new StringCodec();

  private StringCodec() {
    super(StoredType.S);
  }

  @Override
  public String format(String value) {
    return value;
  }

  @Override
  public String parse(String text) {
    return text;
  }

  @Override
  public Codec<String> asKey() {
    return this;
  }

  @Override
  public String read(ItemReader in, StoredType type) {
    if (type == StoredType.S || type == StoredType.N) {
      return in.text();
    }
    if (type == StoredType.BOOL) {
      return String.valueOf(in.bool());
    }
    throw wrongType(type);
  }

  @Override
  public void write(ItemWriter out, String value) {
    out.text(value);
  }

  @Override
  protected AttributeValue storedForm(String value) {
    return AttributeValues.text(ItemWriter.wellFormed(value));
  }

  @Override
  public boolean isExact() {
    return true;
  }

  @Override
  public Forms forms() {
    return Forms.TEXT;
  }

  @Override
  public Description describe() {
    return Description.of("text");
  }
}
