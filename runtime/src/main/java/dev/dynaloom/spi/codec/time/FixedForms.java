package dev.dynaloom.spi.codec.time;

import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.StoredType;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Those of a time that has one spelling, but for a year with a sign or digits stored as N. */
final class FixedForms extends Forms {
  FixedForms(int width) {
    super(Kind.SCALAR, Marks.of(width), StoredType.N);
  }

  @Override
  public List<AttributeValue> aliases(AttributeValue own) {
    return aliasesOfText(own.s());
  }
}
