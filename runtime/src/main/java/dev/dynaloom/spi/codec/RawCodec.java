package dev.dynaloom.spi.codec;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** An {@code AttributeValue} as it is, within DynamoDB's limits. NULL is a value like any other. */
public final class RawCodec extends Codec<AttributeValue> {
  public static final AttributeValue NULL = AttributeValue.fromNul(true);
  public static final Codec<AttributeValue> INSTANCE = new RawCodec();

  private RawCodec() {
    super(StoredType.NULL);
  }

  static Map<String, AttributeValue> readAttributes(ItemReader in, boolean nested) {
    Map<String, AttributeValue> attributes = new LinkedHashMap<>();
    for (String name = in.nextName(); name != null; name = in.nextName()) {
      attributes.put(name, readNamed(in, name, nested));
    }
    return attributes;
  }

  static AttributeValue readNamed(ItemReader in, String name, boolean nested) {
    try {
      return Objects.requireNonNull(INSTANCE.readOpen(in, in.open(StoredType.S)));
    } catch (CodecException e) {
      throw nested ? e.atKey() : e.within(name);
    }
  }

  static void writeAttributes(
      ItemWriter out, Map<String, AttributeValue> attributes, boolean nested) {
    for (Map.Entry<String, AttributeValue> attribute : attributes.entrySet()) {
      out.name(attribute.getKey());
      try {
        INSTANCE.writeElement(out, attribute.getValue());
      } catch (CodecException e) {
        throw nested ? e.atKey() : e.within(attribute.getKey());
      }
    }
  }

  @Override
  AttributeValue readNull() {
    return NULL;
  }

  @Override
  public AttributeValue read(ItemReader in, StoredType type) {
    return switch (type) {
      case S -> AttributeValues.text(in.text());
      case N -> AttributeValues.number(in.text());
      case B -> AttributeValues.binary(SdkBytes.fromByteArrayUnsafe(in.bytes()));
      case BOOL -> AttributeValue.fromBool(in.bool());
      case NULL -> NULL;
      case M -> AttributeValues.map(readAttributes(in.enter(), true));
      case L -> AttributeValues.list(Elements.read(in, type, this, new ArrayList<>()));
      case SS ->
          AttributeValue.fromSs(Elements.read(in, type, StringCodec.INSTANCE, new ArrayList<>()));
      case NS ->
          AttributeValue.fromNs(Elements.read(in, type, StringCodec.INSTANCE, new ArrayList<>()));
      case BS ->
          AttributeValue.fromBs(
              Elements.read(in, type, this, new ArrayList<>()).stream()
                  .map(AttributeValue::b)
                  .toList());
    };
  }

  @Override
  public void write(ItemWriter out, AttributeValue value) {
    StoredType type = StoredType.of(value);
    switch (type) {
      case S -> out.text(value.s());
      case N -> out.putText(type, Numbers.checked(value.n()));
      case B -> out.bytes(value.b().asByteArrayUnsafe());
      case BOOL -> out.bool(value.bool());
      case NULL -> out.nul();
      case L -> Elements.writeList(out, this, value.l());
      case M -> {
        out.beginMap(value.m().size());
        writeAttributes(out, value.m(), true);
        out.endMap();
      }
      case SS -> Elements.writeSet(out, type, this, members(value.ss(), AttributeValues::text));
      case NS -> Elements.writeSet(out, type, this, members(value.ns(), AttributeValues::number));
      case BS -> Elements.writeSet(out, type, this, members(value.bs(), AttributeValues::binary));
    }
  }

  @Override
  protected boolean writesBack(AttributeValue value, StoredType type, CharSequence stored) {
    return true;
  }

  private static <E> List<AttributeValue> members(List<E> set, Function<E, AttributeValue> box) {
    List<AttributeValue> members = new ArrayList<>(set.size());
    for (E member : set) {
      members.add(member == null ? NULL : box.apply(member));
    }
    return members;
  }

  @Override
  public Forms forms() {
    return Forms.ONE;
  }

  @Override
  public Description describe() {
    return Description.of("any");
  }
}
