package dev.dynaloom.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The built-in single values, with the storage and operators of their default form. */
public enum ScalarKind {
  STRING("java.lang.String", Storage.S, Operators.TEXT),
  CHAR("java.lang.Character", Storage.S, Operators.ORDERED),
  CHARS("char[]", Storage.S, Operators.CODED_TEXT),
  CHAR_SEQUENCE("java.lang.CharSequence", Storage.S, Operators.CODED_TEXT),
  STRING_BUILDER("java.lang.StringBuilder", Storage.S, Operators.CODED_TEXT),
  STRING_BUFFER("java.lang.StringBuffer", Storage.S, Operators.CODED_TEXT),
  BOOLEAN("java.lang.Boolean", Storage.BOOL, Operators.PLAIN),
  ATOMIC_BOOLEAN("java.util.concurrent.atomic.AtomicBoolean", Storage.BOOL, Operators.PLAIN),
  BYTE("java.lang.Byte"),
  SHORT("java.lang.Short"),
  INT("java.lang.Integer"),
  LONG("java.lang.Long"),
  FLOAT("java.lang.Float"),
  DOUBLE("java.lang.Double"),
  BIG_INTEGER("java.math.BigInteger"),
  BIG_DECIMAL("java.math.BigDecimal"),
  ATOMIC_INTEGER("java.util.concurrent.atomic.AtomicInteger"),
  ATOMIC_LONG("java.util.concurrent.atomic.AtomicLong"),
  OPTIONAL_INT("java.util.OptionalInt"),
  OPTIONAL_LONG("java.util.OptionalLong"),
  OPTIONAL_DOUBLE("java.util.OptionalDouble"),
  SDK_NUMBER("software.amazon.awssdk.core.SdkNumber"),
  BYTES("byte[]", Storage.B, Operators.BINARY),
  BYTE_BUFFER("java.nio.ByteBuffer", Storage.B, Operators.BINARY),
  SDK_BYTES("software.amazon.awssdk.core.SdkBytes", Storage.B, Operators.BINARY),
  UUID("java.util.UUID", Storage.S, Operators.CODED_TEXT),
  URI("java.net.URI", Storage.S, Operators.CODED_TEXT),
  URL("java.net.URL", Storage.S, Operators.CODED_TEXT),
  LOCALE("java.util.Locale", Storage.S, Operators.CODED_TEXT),
  CURRENCY("java.util.Currency", Storage.S, Operators.CODED_TEXT),
  INSTANT("java.time.Instant", Storage.S, Operators.ORDERED_TIME),
  DATE("java.util.Date", Storage.S, Operators.ORDERED_TIME),
  LOCAL_DATE("java.time.LocalDate", Storage.S, Operators.ORDERED_TIME),
  LOCAL_DATE_TIME("java.time.LocalDateTime", Storage.S, Operators.ORDERED_TIME),
  LOCAL_TIME("java.time.LocalTime", Storage.S, Operators.ORDERED_TIME),
  YEAR("java.time.Year", Storage.S, Operators.ORDERED_TIME),
  YEAR_MONTH("java.time.YearMonth", Storage.S, Operators.ORDERED_TIME),
  MONTH_DAY("java.time.MonthDay", Storage.S, Operators.ORDERED_TIME),
  OFFSET_DATE_TIME("java.time.OffsetDateTime", Storage.S, Operators.CODED_TEXT),
  ZONED_DATE_TIME("java.time.ZonedDateTime", Storage.S, Operators.CODED_TEXT),
  OFFSET_TIME("java.time.OffsetTime", Storage.S, Operators.CODED_TEXT),
  CALENDAR("java.util.Calendar", Storage.S, Operators.CODED_TEXT),
  TIME_ZONE("java.util.TimeZone", Storage.S, Operators.CODED_TEXT),
  DURATION("java.time.Duration", Storage.N, Operators.ORDERED),
  PERIOD("java.time.Period", Storage.S, Operators.CODED_TEXT),
  ZONE_ID("java.time.ZoneId", Storage.S, Operators.CODED_TEXT),
  ZONE_OFFSET("java.time.ZoneOffset", Storage.S, Operators.CODED_TEXT),
  ATTRIBUTE_VALUE(
      "software.amazon.awssdk.services.dynamodb.model.AttributeValue",
      Storage.UNKNOWN,
      Operators.PLAIN);

  private final String javaName;
  private final Storage storage;
  private final Operators operators;

  ScalarKind(String javaName) {
    this(javaName, Storage.N, Operators.NUMBER);
  }

  ScalarKind(String javaName, Storage storage, Operators operators) {
    this.javaName = javaName;
    this.storage = storage;
    this.operators = operators;
  }

  /** The kind of a boxed type that a write can set from the clock; null for any other. */
  public static @Nullable ScalarKind ofTime(TypeName type) {
    return Stream.of(
            INSTANT,
            DATE,
            CALENDAR,
            OFFSET_DATE_TIME,
            ZONED_DATE_TIME,
            LOCAL_DATE_TIME,
            LOCAL_DATE,
            LONG)
        .filter(kind -> kind.javaName.equals(type.toString()))
        .findAny()
        .orElse(null);
  }

  /** The canonical name of the boxed type. */
  public String javaName() {
    return javaName;
  }

  public Storage storage() {
    return storage;
  }

  public Operators operators() {
    return operators;
  }

  /** Whether it is a date and time with an offset or a zone. */
  public boolean isZoned() {
    return this == OFFSET_DATE_TIME || this == ZONED_DATE_TIME;
  }
}
