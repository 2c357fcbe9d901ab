package dev.korat.plugin.generate;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BudgetsTest {
  @ParameterizedTest
  @CsvSource({"1, 100000", "150, 100000", "151, 70000", "600, 25000", "601, 15000", "50000, 15000"})
  void inputsFallInStepsToAFloor(int targets, long inputs) {
    assertThat(Budgets.of(Limits.NONE, targets).maxInputs()).isEqualTo(inputs);
    assertThat(Budgets.notice(Limits.NONE, targets).isPresent()).isEqualTo(inputs < 100_000);
  }

  @Test
  void aGivenNumberStands() {
    Limits given = new Limits(null, null, 100_000L);

    assertThat(Budgets.of(given, 5_000).maxInputs()).isEqualTo(100_000);
    assertThat(Budgets.notice(given, 5_000)).isEmpty();
  }
}
