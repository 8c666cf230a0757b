package dev.dynaloom.stream;

import com.amazonaws.services.lambda.runtime.events.DynamodbEvent;
import com.amazonaws.services.lambda.runtime.events.models.dynamodb.AttributeValue;
import com.amazonaws.services.lambda.runtime.events.models.dynamodb.Identity;
import com.amazonaws.services.lambda.runtime.events.models.dynamodb.StreamRecord;
import java.nio.ByteBuffer;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;

/**
 * Decodes Lambda's stream events. This class alone needs {@code
 * com.amazonaws:aws-lambda-java-events}, which the application must add itself.
 */
public final class LambdaChanges {
  private LambdaChanges() {}

  /**
   * The event's changes, in order, without those of other kinds. One unreadable record fails them
   * all, unless the decoder has {@link ChangeDecoder#onUnreadable}.
   */
  public static <E, K> List<Change<E, K>> decode(ChangeDecoder<E, K> decoder, DynamodbEvent event) {
    if (event.getRecords() == null) {
      throw new IllegalArgumentException(
          "The event has no Records. Check that a DynamoDB stream triggers the function.");
    }
    return event.getRecords().stream().flatMap(record -> decode(decoder, record).stream()).toList();
  }

  /** One record's change, for a handler that reports failures one by one. */
  public static <E, K> Optional<Change<E, K>> decode(
      ChangeDecoder<E, K> decoder, DynamodbEvent.DynamodbStreamRecord record) {
    var converted =
        software.amazon.awssdk.services.dynamodb.model.Record.builder()
            .eventID(record.getEventID())
            .eventName(record.getEventName());
    Identity identity = record.getUserIdentity();
    if (identity != null) {
      converted.userIdentity(
          to -> to.type(identity.getType()).principalId(identity.getPrincipalId()));
    }
    StreamRecord data = record.getDynamodb();
    if (data != null) {
      Date time = data.getApproximateCreationDateTime();
      converted.dynamodb(
          to ->
              to.keys(item(data.getKeys()))
                  .oldImage(item(data.getOldImage()))
                  .newImage(item(data.getNewImage()))
                  .sequenceNumber(data.getSequenceNumber())
                  .approximateCreationDateTime(time == null ? null : time.toInstant()));
    }
    return decoder.decode(converted.build());
  }

  private static @Nullable
      Map<String, software.amazon.awssdk.services.dynamodb.model.AttributeValue>
      item(@Nullable Map<String, AttributeValue> item) {
    if (item == null) {
      return null;
    }
    var converted =
        new LinkedHashMap<String, software.amazon.awssdk.services.dynamodb.model.AttributeValue>();
    item.forEach((name, value) -> converted.put(name, value(value)));
    return converted;
  }

  private static software.amazon.awssdk.services.dynamodb.model.AttributeValue value(
      AttributeValue from) {
    return software.amazon.awssdk.services.dynamodb.model.AttributeValue.builder()
        .s(from.getS())
        .n(from.getN())
        .b(from.getB() == null ? null : bytes(from.getB()))
        .bool(from.getBOOL())
        .nul(from.getNULL())
        .ss(from.getSS())
        .ns(from.getNS())
        .bs(from.getBS() == null ? null : from.getBS().stream().map(LambdaChanges::bytes).toList())
        .l(from.getL() == null ? null : from.getL().stream().map(LambdaChanges::value).toList())
        .m(item(from.getM()))
        .build();
  }

  /** Leaves the event's buffer unread, so that it can be decoded again. */
  private static SdkBytes bytes(ByteBuffer buffer) {
    return SdkBytes.fromByteBuffer(buffer.duplicate());
  }
}
