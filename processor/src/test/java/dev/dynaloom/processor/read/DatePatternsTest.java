package dev.dynaloom.processor.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.model.ScalarKind;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatePatternsTest {
  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      textBlock =
          """
          uuuu-MM-dd,                     LOCAL_DATE,       true
          yyyyMM,                         LOCAL_DATE,       true
          uuuu-MM-dd'T'HH:mm:ss.SSSXXX,   INSTANT,          true
          HH:mm,                          LOCAL_TIME,       true
          MM/dd,                          MONTH_DAY,        true
          dd.MM.uuuu,                     LOCAL_DATE,       false
          uu-MM-dd,                       LOCAL_DATE,       false
          uuuu-M-d,                       LOCAL_DATE,       false
          uuuu-MMM-dd,                    LOCAL_DATE,       false
          uuuu-MM-dd hh:mm a,             LOCAL_DATE_TIME,  false
          uuuu-MM-dd[ HH],                LOCAL_DATE_TIME,  false
          uuuu-MM-dd'T'HH:mmXXX,          OFFSET_DATE_TIME, false
          """)
  void offersRangesOnlyWhereTextOrderIsTimeOrder(String pattern, ScalarKind kind, boolean sorts) {
    assertThat(DatePatterns.sorts(pattern, kind)).isEqualTo(sorts);
  }
}
