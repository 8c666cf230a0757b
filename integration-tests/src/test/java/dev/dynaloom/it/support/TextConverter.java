package dev.dynaloom.it.support;

import java.util.UUID;
import software.amazon.awssdk.enhanced.dynamodb.AttributeConverter;
import software.amazon.awssdk.enhanced.dynamodb.AttributeValueType;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A converter of strings, to text unless it says otherwise. */
public abstract class TextConverter implements AttributeConverter<String> {
  @Override
  public EnhancedType<String> type() {
    return EnhancedType.of(String.class);
  }

  @Override
  public AttributeValueType attributeValueType() {
    return AttributeValueType.S;
  }

  /** Gives another text each time, as a cipher does. */
  public static final class Salted extends TextConverter {
    @Override
    public AttributeValue transformFrom(String text) {
      return AttributeValue.fromS(UUID.randomUUID() + ":" + text);
    }

    @Override
    public String transformTo(AttributeValue stored) {
      return stored.s().substring(stored.s().indexOf(':') + 1);
    }
  }
}
