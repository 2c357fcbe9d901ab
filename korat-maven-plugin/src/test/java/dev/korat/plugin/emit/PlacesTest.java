package dev.korat.plugin.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacesTest {
  private static final Subject SUBJECT =
      new Subject("A", "A", "AContract", "f", List.of("x"), false);

  @ParameterizedTest
  @CsvSource({"249, 0", "250, 1", "500, 1", "5000, 4"})
  void aNewFirstTestMovesAtMostOneOtherOnEachLevel(int count, int moved) {
    Map<String, Long> before = places(IntStream.range(0, count));
    Map<String, Long> after = places(IntStream.range(-1, count));

    assertThat(after).hasSize(count + 1).containsKeys(before.keySet().toArray(String[]::new));
    assertThat(before.keySet())
        .filteredOn(name -> !before.get(name).equals(after.get(name)))
        .hasSizeLessThanOrEqualTo(moved);
  }

  @Test
  void namesAndOrderDoNotDependOnTheOrderOfTheSearch() {
    assertThat(names(Stream.of(1, 1L, "1", '1', 0)))
        .isEqualTo(names(Stream.of(0, '1', "1", 1L, 1)))
        .allMatch(name -> name.matches("f_size0_\\p{XDigit}{6}"));
  }

  private static List<String> names(Stream<? extends Serializable> inputs) {
    return named(inputs).stream().map(NamedTest::name).toList();
  }

  private static Map<String, Long> places(IntStream inputs) {
    Map<String, Long> places = new HashMap<>();
    Places.of(named(inputs.boxed()))
        .forEach((number, tests) -> {
          assertThat(tests).hasSizeBetween(1, 250);
          tests.forEach(test -> places.put(test.name(), number));
        });
    return places;
  }

  private static List<NamedTest> named(Stream<? extends Serializable> inputs) {
    return NamedTest.all(
        SUBJECT, inputs.map(x -> new TestCase(List.of(), List.of(new Value.Literal(x)))).toList());
  }
}
