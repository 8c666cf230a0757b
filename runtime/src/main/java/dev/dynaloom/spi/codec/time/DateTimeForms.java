package dev.dynaloom.spi.codec.time;

import dev.dynaloom.spi.codec.AttributeValues;
import dev.dynaloom.spi.codec.Forms;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Those of ISO text that begins with a date. No offset moves a time by a whole day, so any spelling
 * sorts rightly against a time that is further away.
 */
final class DateTimeForms extends Forms {
  private static final int DATE_LENGTH = 10;

  /** Years with a sign, which sort before the digits. */
  private static final Span SIGNED = new Span(null, AttributeValues.text("0"));

  DateTimeForms(@Nullable Marks marks) {
    super(Kind.SCALAR, marks);
  }

  @Override
  public @Nullable List<Span> near(AttributeValue own) {
    if (!Character.isDigit(own.s().charAt(0))) {
      return null;
    }
    LocalDate day = IsoText.date(own.s(), DATE_LENGTH);
    return List.of(new Span(startOf(day.minusDays(1)), startOf(day.plusDays(2))), SIGNED);
  }

  private static @Nullable AttributeValue startOf(LocalDate day) {
    return day.getYear() < 0 || day.getYear() > IsoText.LAST_YEAR
        ? null
        : AttributeValues.text(day.toString());
  }
}
