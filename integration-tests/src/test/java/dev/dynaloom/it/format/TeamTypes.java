package dev.dynaloom.it.format;

import dev.dynaloom.annotations.BooleanText;
import dev.dynaloom.annotations.DatePattern;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.GeneratedId;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.OffsetTime;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Currency;
import java.util.Date;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.GregorianCalendar;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.UUID;
import software.amazon.awssdk.core.SdkBytes;

/** The types and forms that teams' classes have beyond the basic ones. */
@Table
@Gsi(name = "byActive", partitionKey = "active", sortKey = "paid")
@SuppressWarnings("ArrayRecordComponent")
record TeamTypes(
    @PartitionKey @GeneratedId @StoredAs(Form.UPPER_CASE) UUID id,
    Map<String, Object> document,
    List<Object> mixed,
    @StoredAs(Form.JSON) Crate crate,
    @StoredAs(Form.NUMBER) boolean active,
    @BooleanText(whenTrue = "Y", whenFalse = "N") Boolean paid,
    int[] counts,
    Spot[] route,
    EnumSet<DayOfWeek> days,
    EnumMap<DayOfWeek, Integer> hours,
    Set<Spot> spots,
    @StoredAs(Form.LIST) Set<BigDecimal> sizes,
    Currency currency,
    TimeZone zone,
    Calendar local,
    @StoredAs(Form.EPOCH_MILLIS) Calendar moment,
    @DatePattern("uuuu-MM-dd HH:mm:ss.SSS") Calendar spelled,
    OffsetTime opens,
    @Versioned(countFromOne = true) long version) {
  static final UUID ID = UUID.fromString("0000abcd-0000-4000-8000-00000000cafe");

  record Spot(int x, String name) {}

  record Crate(
      String label,
      BigDecimal price,
      Date packed,
      byte[] seal,
      Set<String> tags,
      Set<Long> none,
      Boolean open,
      List<Stop> stops,
      Map<String, Object> extra) {}

  record Stop(double x, DayOfWeek day) {}

  static TeamTypes golden() {
    return golden(ID);
  }

  static TeamTypes golden(UUID id) {
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("text", "a");
    document.put("number", new BigDecimal("1.5"));
    document.put("bytes", SdkBytes.fromUtf8String("b"));
    document.put("nothing", null);
    document.put("set", new LinkedHashSet<>(List.of("s")));
    document.put("inner", new LinkedHashMap<>(Map.of("list", new ArrayList<>(List.of(true)))));
    return new TeamTypes(
        id,
        document,
        List.of("a", BigDecimal.ONE),
        new Crate(
            "é\"",
            new BigDecimal("1.50"),
            Date.from(Golden.AT),
            new byte[] {1, 2},
            Set.of("t"),
            Set.of(),
            null,
            List.of(new Stop(1, DayOfWeek.MONDAY)),
            Map.of("k", List.of(BigDecimal.TEN))),
        true,
        false,
        new int[] {1, -2},
        new Spot[] {new Spot(1, "a"), null},
        EnumSet.of(DayOfWeek.MONDAY),
        new EnumMap<>(Map.of(DayOfWeek.FRIDAY, 6)),
        new LinkedHashSet<>(List.of(new Spot(2, "b"), new Spot(1, "a"))),
        Set.of(),
        Currency.getInstance("NOK"),
        TimeZone.getTimeZone("Europe/Oslo"),
        calendar(TimeZone.getTimeZone("Europe/Oslo")),
        calendar(TimeZone.getDefault()),
        calendar(TimeZone.getDefault()),
        OffsetTime.parse("03:04+02:00"),
        0);
  }

  static Calendar calendar(TimeZone zone) {
    Calendar calendar = new GregorianCalendar(zone);
    calendar.setTimeInMillis(Golden.AT.toEpochMilli());
    return calendar;
  }
}
