package dev.dynaloom.spi.codec.json;

import dev.dynaloom.spi.codec.Items;
import java.util.function.BinaryOperator;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Works on what JSON texts hold, whatever their spacing and the order of their members. */
public final class JsonContents {
  private JsonContents() {}

  /** Merges the contents of two texts. Gives the first text itself if it holds the result. */
  public static AttributeValue merge(
      AttributeValue first, AttributeValue second, BinaryOperator<AttributeValue> merger) {
    AttributeValue content = PlainJson.parse(first.s());
    AttributeValue merged = merger.apply(content, PlainJson.parse(second.s()));
    return Items.same(content, merged) ? first : AttributeValue.fromS(PlainJson.print(merged));
  }
}
