package dev.dynaloom.it.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The fault run's judge must be able to say no. */
class HistoryTest {
  private final History<Integer> history = new History<>();

  @Test
  void overlappingCallsMayApplyInEitherOrderAndOthersMayNot() {
    history.add(new History.Call<>("read", 1, 3, true, reads(1)));
    history.add(new History.Call<>("add", 2, 4, true, n -> Optional.of(n + 1)));
    assertThat(history.isExplainedFrom(0)).isTrue();

    history.add(new History.Call<>("late read", 5, 6, true, reads(0)));
    assertThat(history.isExplainedFrom(0)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"0, true", "1, true", "2, false"})
  void anUnknownCallAppliesAtMostOnce(int seen, boolean explained) {
    history.add(new History.Call<>("add", 1, 2, false, n -> Optional.of(n + 1)));
    history.add(new History.Call<>("read", 3, 4, true, reads(seen)));

    assertThat(history.isExplainedFrom(0)).isEqualTo(explained);
  }

  private static History.Effect<Integer> reads(int seen) {
    return n -> Optional.of(n).filter(it -> it == seen);
  }
}
