package dev.dynaloom.spi.codec.value;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.spi.codec.AttributeValues;
import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.StoredType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Those of a boolean, in any of its stored forms. */
final class FlagForms extends Forms {
  private final Codec<Boolean> codec;

  FlagForms(Codec<Boolean> codec) {
    super(
        Kind.SCALAR,
        Marks.NONE,
        Stream.of(StoredType.BOOL, StoredType.N, StoredType.S)
            .filter(type -> type != codec.storedType())
            .toArray(StoredType[]::new));
    this.codec = codec;
  }

  @Override
  public List<AttributeValue> aliases(AttributeValue own) {
    boolean flag = requireNonNull(codec.slotOf(own));
    List<AttributeValue> all = new ArrayList<>(List.of(AttributeValue.fromBool(flag)));
    if (own.s() != null) {
      all.addAll(aliasesOfText(own.s()));
    } else {
      String digit = flag ? "1" : "0";
      all.add(AttributeValues.number(digit));
      all.add(AttributeValues.text(digit));
      all.add(AttributeValues.text(String.valueOf(flag)));
      all.remove(own);
    }
    return all;
  }

  @Override
  public List<AttributeValue> all() {
    return List.of(codec.toAttribute(true), codec.toAttribute(false));
  }
}
