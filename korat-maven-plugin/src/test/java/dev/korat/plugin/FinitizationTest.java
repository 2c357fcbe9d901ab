package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.plugin.generate.Census;
import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import dev.korat.plugin.generate.Skeletons;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Finitizations in the test sources, from the skeleton to the tests that they lead to. */
class FinitizationTest {
  private static final String SHOP =
      """
      package shop;

      import java.util.*;

      public class Basket<T> {
        private static class Line { int count; /*@ nullable @*/ Line next; }
        public interface Rate { int percent(); }
        public static class Flat implements Rate { public int percent() { return 5; } }
        public static class Broken implements Rate { public int percent() { return -1; } }
        public enum Kind { FOOD, BOOK, TOY }

        private /*@ nullable @*/ Line first;
        //@ invariant first == null || first.next == null;

        //@ ensures \\result >= 0;
        public int tax(Rate rate, Kind kind) { return rate.percent(); }

        //@ ensures \\result.equals("worker");
        public String name(Thread thread) { return thread.getName(); }

        //@ ensures \\result == prices.length;
        public int size(long[] prices, List<String> tags) { return prices.length; }
      }
      """;

  @TempDir Path folder;

  private Workspace shop() throws IOException {
    Path engine =
        Javac.ownClasspath().stream()
            .filter(entry -> entry.toString().contains("korat-engine"))
            .findFirst()
            .orElseThrow();
    return new Workspace(folder, "25", List.of(engine)).add("shop/Basket.java", SHOP);
  }

  private Workspace shopWith(String calls) throws IOException {
    String source =
        """
        package shop;
        import dev.korat.*;
        @SuppressWarnings("rawtypes")
        class BasketFinitization {
          static Finitization<Basket> bounds(int scope) {
            return Finitization.of(Basket.class)
        %s;
          }
          static Thread worker() { return new Thread("worker"); }
        }
        """
            .formatted(calls);
    return shop().addTest("shop/BasketFinitization.java", source);
  }

  private static Settings few() {
    return new Settings(
        List.of(), List.of(), new Limits(null, 50, 4_000L), List.of(), 2, false, List.of());
  }

  @Test
  void aSkeletonLeftAsItIsGivesTheSameTestsAndIsNeverOverwritten() throws Exception {
    Workspace shop = shop();
    shop.generate(few());
    Map<String, String> inferred = shop.generated();
    Skeletons skeletons = new Skeletons(shop.project(), new RecordingConsole());

    Path skeleton = skeletons.write("Basket", List.of(), List.of());
    Report report = shop.generate(few());

    assertThat(skeleton)
        .content()
        .contains(
            ".objects(\"Line\", scope)", ".field(\"Line.count\", Values.range(lowest, scope)");
    assertThat(report.with(TargetReport.Status.PASSED))
        .allMatch(t -> t.notes().contains("bounded by BasketFinitization.bounds"));
    assertThat(shop.generated()).isEqualTo(inferred);
    Files.writeString(skeleton, "edited");
    assertThatThrownBy(() -> skeletons.write("Basket", List.of(), List.of()))
        .hasMessageContaining("exists already");
    assertThat(skeleton).hasContent("edited");
  }

  @Test
  void eachKindOfBoundTakesEffect() throws Exception {
    Workspace shop =
        shopWith(
            """
            .objects("Line", 1).field("Line.count", Values.range(1, 2)).field("Line.next", Values.of().orNull())
            .implementations(Basket.Rate.class, Basket.Flat.class)
            .values(Thread.class, Values.madeBy(BasketFinitization::worker))
            .parameter("tax", "kind", Values.of(Basket.Kind.BOOK, Basket.Kind.TOY))
            .parameter("size", "prices", Values.sequences(Values.of(0, 2), Values.of(10, 20)))
            .parameter("size", "tags", Values.sequences(Values.of(1), Values.of("new", "old")))\
            """);

    Report report = shop.generate(few());

    int baskets = 1 + 2;
    assertThat(report.targets())
        .extracting(t -> t.method() + " " + t.status() + " " + t.inputs() + "+" + t.sampled())
        .contains(
            "tax(Rate, Kind) PASSED " + baskets * 2 + "+0",
            "name(Thread) PASSED " + baskets + "+0",
            "size(long[], List) PASSED " + baskets * (1 + 4) * 2 + "+0");
    TestRun run = shop.runTests();
    assertThat(run.failures()).isEmpty();
    assertThat(run.passed()).filteredOn(name -> name.startsWith("name")).hasSize(baskets);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        ".field(\"Line.cuont\", Values.of(1)) | Did you mean \"count\"?",
        ".objects(\"Lines\", 2) | Did you mean \"Line\"?",
        ".parameter(\"tax\", \"knd\", Values.of(1)) | Did you mean \"kind\"?",
        ".field(\"Line.count\", Values.of(\"one\")) | the String one does not fit the type int",
        ".parameter(\"tax\", \"kind\", Values.of(1)) | does not fit the type Kind",
        ".field(\"Line.count\", Values.range(3, 2)) | the domain of field count is empty",
        ".values(Thread.class, Values.madeBy(() -> new Thread())) | references to static methods"
      })
  void aMistakeFailsTheBuildWithItsPlace(String call, String message) throws IOException {
    Workspace shop = shopWith(call);
    assertThatThrownBy(() -> shop.generate(few()))
        .isInstanceOf(GenerationFailure.class)
        .hasMessageContainingAll("BasketFinitization.java:7: ", message);
  }

  @Test
  void enumerateCountsByTheInvariantAtAScope() throws Exception {
    // No line, or one with a count from -1 to 2.
    assertThat(enumerate(shop(), "Basket", null, Long.MAX_VALUE).inputs()).isEqualTo(1 + 4);
  }

  @Test
  void enumerateFindsAClassInTheTestSourcesAndStopsAtItsLimit() throws Exception {
    String source = "class Flags { boolean a, b, c; boolean any() { return a || b || c; } }";
    Workspace shop = shop().addTest("Flags.java", source);

    assertThat(enumerate(shop, "Flags", "any", 100))
        .matches(t -> t.inputs() == 7 && t.exhaustive());
    assertThat(enumerate(shop, "Flags", "any", 2)).matches(t -> t.inputs() == 2 && !t.exhaustive());
    assertThat(shop.project().report().resolveSibling("structures.txt"))
        .content()
        .hasLineCount(2)
        .startsWith("Flags{a=false, b=false, c=true}");
    assertThatThrownBy(() -> enumerate(shop, "Flags", "amy", 1))
        .hasMessageContaining("Did you mean \"any\"?");
  }

  private static TargetReport enumerate(Workspace module, String name, String predicate, long limit)
      throws Exception {
    var request =
        new Census.Request(name, List.of(), predicate, null, 2, true, limit, 1, List.of());
    return new Census(module.compile().project(), new RecordingConsole())
        .run(request)
        .targets()
        .get(0);
  }
}
