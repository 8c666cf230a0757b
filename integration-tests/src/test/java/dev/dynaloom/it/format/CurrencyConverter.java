package dev.dynaloom.it.format;

import java.util.Currency;
import software.amazon.awssdk.enhanced.dynamodb.AttributeConverter;
import software.amazon.awssdk.enhanced.dynamodb.AttributeValueType;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

public class CurrencyConverter implements AttributeConverter<Currency> {
  @Override
  public AttributeValue transformFrom(Currency currency) {
    return AttributeValue.fromS(currency.getCurrencyCode());
  }

  @Override
  public Currency transformTo(AttributeValue stored) {
    return Currency.getInstance(stored.s());
  }

  @Override
  public EnhancedType<Currency> type() {
    return EnhancedType.of(Currency.class);
  }

  @Override
  public AttributeValueType attributeValueType() {
    return AttributeValueType.S;
  }
}
