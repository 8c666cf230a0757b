package dev.dynaloom.processor.validate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.model.ScalarKind;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternChecksTest {
  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      textBlock =
          """
          uuuu-MM-dd,                     LOCAL_DATE
          yyyyMM,                         LOCAL_DATE
          uuuu-MM-dd'T'HH:mm:ss.SSSXXX,   INSTANT
          HH:mm,                          LOCAL_TIME
          MM/dd,                          MONTH_DAY
          dd.MM.uuuu,                     LOCAL_DATE
          uu-MM-dd,                       LOCAL_DATE
          uuuu-M-d,                       LOCAL_DATE
          uuuu-MMM-dd,                    LOCAL_DATE
          uuuu-MM-dd hh:mm a,             LOCAL_DATE_TIME
          uuuu-MM-dd[ HH],                LOCAL_DATE_TIME
          uuuu-MM-dd'T'HH:mmXXX,          OFFSET_DATE_TIME
          """)
  void acceptsAPatternThatGivesTheValueBack(String pattern, ScalarKind kind) {
    assertThat(PatternChecks.flaw(pattern, kind)).isNull();
  }
}
