package dev.dynaloom.it.forms;

import dev.dynaloom.annotations.Converter;
import dev.dynaloom.annotations.DatePattern;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import software.amazon.awssdk.enhanced.dynamodb.AttributeConverter;
import software.amazon.awssdk.enhanced.dynamodb.AttributeValueType;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A property for each way in which a stored value can differ from what it reads as. */
@Table
record Relic(
    @PartitionKey String id,
    int count,
    Long total,
    BigDecimal price,
    Double ratio,
    String name,
    boolean active,
    Boolean open,
    Instant at,
    Instant until,
    @StoredAs(Form.ENHANCED_TEXT) Instant seen,
    @StoredAs(Form.EPOCH_SECONDS) Instant due,
    @DatePattern("uuuuMMdd") Instant day,
    LocalDateTime local,
    Duration pause,
    UUID owner,
    @Converter(AnyCase.class) String code,
    Integer quota,
    String label,
    Set<String> tags,
    Set<Integer> sizes,
    Set<UUID> friends,
    Set<Instant> visits,
    List<Boolean> votes,
    List<String> lines,
    List<Integer> scores,
    Map<Integer, Integer> months,
    Map<UUID, String> roles,
    Room room) {
  Relic {
    Objects.requireNonNull(id);
    quota = quota == null ? 10 : quota;
    label = label == null ? name : label;
  }

  record Room(int floor, String wing) {
    Room {
      wing = wing == null ? "a" : wing;
    }
  }

  /** Reads more than it writes. */
  static final class AnyCase implements AttributeConverter<String> {
    @Override
    public AttributeValue transformFrom(String value) {
      return AttributeValue.fromS(value);
    }

    @Override
    public String transformTo(AttributeValue stored) {
      return stored.s().toLowerCase(Locale.ROOT);
    }

    @Override
    public EnhancedType<String> type() {
      return EnhancedType.of(String.class);
    }

    @Override
    public AttributeValueType attributeValueType() {
      return AttributeValueType.S;
    }
  }
}
