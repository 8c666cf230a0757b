package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.PassFields.PASS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.CreatedAt;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.annotations.UpdatedAt;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.expression.Update;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Times that a write sets, and expiry times, in other types than Instant. */
class StampTypesTest extends OnBothFaces {
  @Table
  record Clocks(
      @PartitionKey String id,
      @CreatedAt long millis,
      @CreatedAt Date date,
      @CreatedAt LocalDate day,
      @CreatedAt @StoredAs(Form.EPOCH_SECONDS) Calendar calendar,
      @UpdatedAt Long changed,
      @UpdatedAt Calendar zonedCalendar,
      @UpdatedAt OffsetDateTime offset,
      @UpdatedAt ZonedDateTime zoned,
      @UpdatedAt LocalDateTime local) {}

  @Table
  record Pass(@PartitionKey String id, @Ttl long until) {}

  @Test
  void eachTypeIsSetOnceOrOnEveryWrite() {
    ClocksRepository clocks = open(ClocksRepository.class);
    Clocks blank = new Clocks("c", 0, null, null, null, null, null, null, null, null);
    now = START.plusNanos(1_000_001);
    clocks.save(blank);
    now = START.plus(Duration.ofDays(2));
    Clocks second = clocks.save(blank);

    assertThat(second.millis()).isEqualTo(START.toEpochMilli() + 1);
    assertThat(second.date()).isEqualTo(START.plusMillis(1));
    assertThat(second.day()).isEqualTo("2027-01-01");
    assertThat(second.calendar().toInstant()).isEqualTo(START);
    assertThat(second.changed()).isEqualTo(now.toEpochMilli());
    assertThat(second.zonedCalendar().toInstant()).isEqualTo(now);
    assertThat(second.offset()).hasToString("2027-01-03T00:00Z");
    assertThat(second.zoned()).hasToString("2027-01-03T00:00Z");
    assertThat(second.local()).isEqualTo("2027-01-03T00:00");
    assertThat(clocks.get("c")).contains(second);
    Clocks upserted = clocks.update("d", Update.<Clocks>empty().upsert());
    assertThat(upserted.millis()).isEqualTo(upserted.changed()).isEqualTo(now.toEpochMilli());
  }

  @Test
  void aLongExpiresInSecondsAndItsZeroNever() {
    PassRepository passes = open(PassRepository.class);
    passes.putAll(List.of(new Pass("short", START.getEpochSecond() + 60), new Pass("forever", 0)));
    assertThat(new PassRepository(db).scan().count()).isEqualTo(2);
    passes.update("short", PASS.until().add(60));
    assertThatThrownBy(() -> passes.update("forever", PASS.until().add(60)))
        .isInstanceOf(MappingException.class);

    assertThatThrownBy(() -> passes.update("short", PASS.until().add(-1_000_000_000)))
        .isInstanceOf(MappingException.class);

    now = START.plusSeconds(120);

    assertThat(new PassRepository(db).scan().list()).containsExactly(new Pass("forever", 0));
    assertThat(passes.get("short")).isEmpty();
    assertThat(passes.insert(new Pass("short", 0)).until()).isZero();
  }

  @Test
  void anExpiryInMillisecondsMayStayButIsNotSet() {
    PassRepository passes = open(PassRepository.class);
    long millis = START.toEpochMilli();
    putRaw(passes, Map.of("id", text("old"), "until", number(millis)));

    assertThat(passes.save(passes.get("old").orElseThrow()).until()).isEqualTo(millis);
    Stream.<Runnable>of(
            () -> passes.put(new Pass("new", millis)),
            () -> passes.update("old", PASS.until().set(millis)))
        .forEach(
            write ->
                assertThatThrownBy(write::run)
                    .isInstanceOf(MappingException.class)
                    .hasMessageContaining("milliseconds"));
  }

  @Test
  void anExpiryInAFinerUnitIsRefusedAndTheLargestTimesAreNot() {
    PassRepository passes = open(PassRepository.class);
    long seconds = START.getEpochSecond();
    passes.put(new Pass("p", seconds + 1));

    for (long time : new long[] {seconds * 1_000_000, seconds * 1_000_000_000}) {
      assertThatThrownBy(() -> passes.put(new Pass("p", time))).hasMessageContaining("finer unit");
      assertThatThrownBy(() -> passes.update("p", PASS.until().add(time)))
          .hasMessageContaining("finer unit");
    }
    for (long never : new long[] {Long.MAX_VALUE / 1000, Instant.MAX.getEpochSecond()}) {
      assertThat(passes.put(new Pass("p", never)).until()).isEqualTo(never);
    }
  }

  @Test
  void anExpiryAsTextIsRefusedSinceDynamoDbIgnoresIt() {
    PassRepository passes = open(PassRepository.class);
    putRaw(passes, Map.of("id", text("p"), "until", text("" + (START.getEpochSecond() - 1))));

    assertThatThrownBy(() -> passes.get("p")).isInstanceOf(MappingException.class);
  }
}
