package dev.dynaloom.it.mapper;

import java.util.Calendar;
import java.util.Currency;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TimeZone;
import java.util.stream.Stream;

/** Makes orders, with about a quarter of their values missing. */
@SuppressWarnings("JavaUtilDate")
final class OldOrders {
  private final Random random;

  private OldOrders(Random random) {
    this.random = random;
  }

  /** Their times and totals rise with {@code n}. */
  static OldOrder random(int n, Random random) {
    return new OldOrders(random).order(n);
  }

  private OldOrder order(int n) {
    OldOrder order = new OldOrder();
    order.setCustomer("c");
    order.setPlaced(new Date(1_704_164_645_000L + 250L * n));
    order.setURL("u" + n);
    order.setTotal(n);
    order.setOpen(random.nextBoolean());
    order.setSecret("never stored");
    order.setNote(maybe("é\"" + random.nextInt()));
    order.setPaid(maybe(random.nextBoolean()));
    order.setSent(maybe(random.nextBoolean()));
    order.setGift(maybe(random.nextBoolean()));
    order.setLate(maybe(random.nextBoolean()));
    order.setZip(maybe(random.nextLong()));
    order.setCodes(Set.of(random.nextLong()));
    order.setFlags(Set.of(random.nextBoolean()));
    order.setSize(maybe(OldOrder.Size.LARGE));
    order.setSizes(Set.of(OldOrder.Size.SMALL));
    order.setSeen(maybe(date()));
    order.setDue(maybe(date()));
    order.setBilled(maybe(calendar()));
    order.setPacked(maybe(calendar()));
    order.setCurrency(maybe(Currency.getInstance("NOK")));
    order.setZone(maybe(TimeZone.getTimeZone("Asia/Tokyo")));
    order.setLocale(maybe(random.nextBoolean() ? Locale.UK : new Locale("de", "", "POSIX")));
    order.setWeight(maybe(random.nextInt(1000) + 0.25));
    order.setSeal(maybe(new byte[] {(byte) n}));
    order.setLines(maybe(Stream.generate(this::line).limit(random.nextInt(3)).toList()));
    order.setChecks(maybe(Map.of("a", random.nextBoolean())));
    order.setExtras(maybe(random.nextBoolean() ? Set.of() : Set.of(line())));
    order.setLabel(maybe(label()));
    OldRange valid = new OldRange();
    valid.setStart(date());
    order.setValid(maybe(valid));
    return order;
  }

  private OldLine line() {
    OldLine line = new OldLine();
    line.setURL(maybe("l"));
    line.setFree(random.nextBoolean());
    line.setAt(maybe(date()));
    return line;
  }

  private OldLabel label() {
    OldLabel label = new OldLabel();
    label.setRed(random.nextBoolean());
    label.setAt(maybe(date()));
    label.setWords(maybe(random.nextBoolean() ? Set.of() : Set.of("w")));
    label.setURL(maybe("l"));
    return label;
  }

  private Calendar calendar() {
    Calendar calendar = new GregorianCalendar();
    calendar.setTime(date());
    return calendar;
  }

  private Date date() {
    return new Date(random.nextLong(4_000_000_000L) * (random.nextBoolean() ? 1000 : 999));
  }

  private <T> T maybe(T value) {
    return random.nextInt(4) == 0 ? null : value;
  }
}
