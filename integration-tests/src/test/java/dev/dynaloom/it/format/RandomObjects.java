package dev.dynaloom.it.format;

import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Currency;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.SdkNumber;

/** Fills beans and builders through their setters, with values that the Enhanced Client stores. */
final class RandomObjects {
  private static final Set<String> KEYS = Set.of("setId", "setAt");

  private final Random random;
  private final Map<Type, Supplier<Object>> scalars = new HashMap<>();

  /** Whether sets and optional numbers, which the default format reads as empty, may be null. */
  private final boolean nullForEmpty;

  RandomObjects(long seed, boolean nullForEmpty) {
    this.random = new Random(seed);
    this.nullForEmpty = nullForEmpty;
    addNumbers();
    addTexts();
    addTimes();
  }

  /** Sets all but the version; about a quarter of the members are null. */
  <T> T fill(T target) {
    Method[] methods = target.getClass().getDeclaredMethods();
    Arrays.sort(methods, Comparator.comparing(Method::getName));
    for (Method method : methods) {
      if (method.getName().startsWith("set") && !method.getName().equals("setVersion")) {
        try {
          if (!mayStayNull(method) || random.nextInt(4) > 0) {
            method.invoke(target, next(method.getGenericParameterTypes()[0]));
          }
        } catch (ReflectiveOperationException e) {
          throw new IllegalStateException(e);
        }
      }
    }
    return target;
  }

  /** Null for a type that it has no values of. */
  Object scalar(Type type) {
    return scalars.getOrDefault(type, () -> null).get();
  }

  private boolean mayStayNull(Method setter) {
    Class<?> type = setter.getParameterTypes()[0];
    boolean hasEmpty = type == Set.class || type.getSimpleName().startsWith("Optional");
    return !KEYS.contains(setter.getName()) && (nullForEmpty || !hasEmpty);
  }

  private Object next(Type type) throws ReflectiveOperationException {
    if (type instanceof ParameterizedType generic) {
      return collection(generic);
    }
    Class<?> plain = (Class<?>) type;
    if (plain.isEnum()) {
      return pick(plain.getEnumConstants());
    }
    return scalars.containsKey(type)
        ? scalars.get(type).get()
        : fill(plain.getConstructor().newInstance());
  }

  private Object collection(ParameterizedType type) throws ReflectiveOperationException {
    Type[] arguments = type.getActualTypeArguments();
    if (type.getRawType() == Map.class) {
      Map<Object, Object> map = new LinkedHashMap<>();
      for (int left = random.nextInt(3); left > 0; left--) {
        map.put(next(arguments[0]), next(arguments[1]));
      }
      return map;
    }
    // The Enhanced Client cannot store an empty set.
    boolean list = type.getRawType() == List.class;
    Collection<Object> elements = list ? new ArrayList<>() : new LinkedHashSet<>();
    for (int left = random.nextInt(list ? 0 : 1, 4); left > 0; left--) {
      elements.add(list && arguments[0] == String.class && left == 2 ? null : next(arguments[0]));
    }
    return elements;
  }

  private void addNumbers() {
    scalars.put(byte.class, () -> (byte) random.nextInt());
    scalars.put(Short.class, () -> (short) random.nextInt());
    scalars.put(int.class, random::nextInt);
    scalars.put(Integer.class, random::nextInt);
    scalars.put(Long.class, random::nextLong);
    scalars.put(Float.class, () -> (float) real());
    scalars.put(Double.class, this::real);
    scalars.put(BigInteger.class, () -> new BigInteger(100, random));
    scalars.put(
        BigDecimal.class, () -> BigDecimal.valueOf(random.nextLong(), random.nextInt(-5, 25)));
    scalars.put(SdkNumber.class, () -> SdkNumber.fromString(random.nextInt() + ".5"));
    scalars.put(AtomicInteger.class, () -> new AtomicInteger(random.nextInt()));
    scalars.put(AtomicLong.class, () -> new AtomicLong(random.nextLong()));
    scalars.put(
        OptionalInt.class, () -> random.ints(random.nextInt(nullForEmpty ? 0 : 1, 3)).findFirst());
    scalars.put(OptionalLong.class, () -> OptionalLong.of(random.nextLong()));
    scalars.put(OptionalDouble.class, () -> OptionalDouble.of(real()));
    scalars.put(boolean.class, random::nextBoolean);
    scalars.put(Boolean.class, random::nextBoolean);
    scalars.put(AtomicBoolean.class, () -> new AtomicBoolean(random.nextBoolean()));
  }

  private void addTexts() {
    scalars.put(String.class, this::text);
    scalars.put(Character.class, () -> pick('a', '"', '中'));
    scalars.put(char[].class, () -> text().toCharArray());
    scalars.put(CharSequence.class, this::text);
    scalars.put(StringBuilder.class, () -> new StringBuilder(text()));
    scalars.put(StringBuffer.class, () -> new StringBuffer(text()));
    scalars.put(byte[].class, () -> text().getBytes(StandardCharsets.UTF_16));
    scalars.put(ByteBuffer.class, () -> ByteBuffer.wrap(text().getBytes(StandardCharsets.UTF_16)));
    scalars.put(SdkBytes.class, () -> SdkBytes.fromUtf8String(text()));
    scalars.put(UUID.class, () -> new UUID(random.nextLong(), random.nextLong()));
    scalars.put(URI.class, this::uri);
    scalars.put(URL.class, this::url);
    scalars.put(Locale.class, () -> pick(Locale.US, Locale.GERMAN, Locale.TRADITIONAL_CHINESE));
    scalars.put(Currency.class, () -> Currency.getInstance(pick("NOK", "EUR")));
  }

  private void addTimes() {
    scalars.put(Instant.class, () -> time().toInstant());
    scalars.put(LocalDate.class, () -> time().toLocalDate());
    scalars.put(LocalTime.class, () -> time().toLocalTime());
    scalars.put(LocalDateTime.class, () -> time().toLocalDateTime());
    scalars.put(OffsetDateTime.class, () -> time().toOffsetDateTime());
    scalars.put(ZonedDateTime.class, this::time);
    scalars.put(MonthDay.class, () -> MonthDay.from(time()));
    scalars.put(Duration.class, () -> Duration.between(time(), time()));
    scalars.put(Period.class, () -> Period.between(time().toLocalDate(), time().toLocalDate()));
    scalars.put(ZoneId.class, () -> time().getZone());
    scalars.put(ZoneOffset.class, () -> time().getOffset());
  }

  private double real() {
    return random.nextGaussian() * Math.pow(10, random.nextInt(-20, 25));
  }

  private String text() {
    return pick("a", "é\"\\", "中😀\n") + random.nextInt(1_000_000);
  }

  private URI uri() {
    return URI.create("file:/" + random.nextInt());
  }

  private URL url() {
    try {
      return uri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ZonedDateTime time() {
    long unit = pick(1L, 1000L, 1_000_000L, 1_000_000_000L, 60_000_000_000L);
    return Instant.EPOCH
        .plusNanos(random.nextLong() / 4 / unit * unit)
        .atZone(ZoneId.of(pick("Z", "Europe/Oslo", "-03:30")));
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
