package dev.korat.plugin.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.korat.plugin.RecordingConsole;
import dev.korat.plugin.TestRun;
import dev.korat.plugin.Workspace;
import dev.korat.plugin.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the whole pipeline does with each kind of outcome. */
class GeneratorTest {
  private static final String CORRECT =
      """
      //@ ensures \\result != flag;
      static boolean not(boolean flag) { return !flag; }
      """;
  private static final String UNREACHABLE =
      """
      //@ requires flag && !flag;
      static void never(boolean flag) {}
      """;

  @TempDir Path folder;

  @Test
  void reportsAPassWithWhatItCovers() throws Exception {
    Workspace module = module(CORRECT);
    module.generate(strict());

    JsonObject report =
        JsonParser.parseString(Files.readString(module.project().report())).getAsJsonObject();
    JsonObject target = report.getAsJsonArray("targets").get(0).getAsJsonObject();
    assertThat(report.get("formatVersion").getAsInt()).isEqualTo(1);
    assertThat(target.keySet())
        .contains("scope", "candidates", "seconds", "violations", "unchecked");
    assertThat(Stream.of("class", "method", "file", "status", "exhaustive", "inputs", "tests"))
        .map(member -> target.get(member).getAsString())
        .containsExactly("Sample", "not(boolean)", "src/Sample.java", "passed", "true", "2", "2");
    assertThat(module.console()).containsPattern("Sample.not\\(boolean\\) +\\d+ +2 +2  passed");
    assertThat(module.runTests().passed()).hasSize(2);
  }

  @Test
  void warnsOfAnUntestedTargetAndDisablesItsTest() throws Exception {
    Workspace module = module(CORRECT + UNREACHABLE);
    module.generate(Settings.defaults());

    assertThat(module.console())
        .contains("[WARNING] Sample.never(boolean) is untested", "flag && !flag");
    assertThat(module.runTests().disabled().get("never_untested()")).contains("flag && !flag");
    assertThatThrownBy(() -> module.generate(strict())).hasMessageContaining("strict");
  }

  @Test
  void failsWhenNoTargetCouldBeTested() throws Exception {
    Workspace module = module(UNREACHABLE);
    assertThatThrownBy(() -> module.generate(Settings.defaults()))
        .isInstanceOf(GenerationFailure.class)
        .hasMessageContaining("No target could be tested");
    assertThat(module.project().report()).content().contains("\"untested\"");
  }

  @Test
  void listsUncheckedClausesByFileAndLine() throws Exception {
    Workspace module =
        module(
            """
            //@ ensures \\result;
            static boolean yes() {
              //@ assert false;
              return true;
            }
            """);
    module.generate(Settings.defaults());

    assertThat(module.console())
        .contains("Not checked: 1 clause", "src/Sample.java:4: assert false");
    assertThatThrownBy(() -> module.generate(strict())).hasMessageContaining("found 0 and 1");
  }

  @Test
  void failsOnMalformedJmlWithItsPlace() throws Exception {
    Workspace module = module("//@ ensures missing > 0;\nvoid f() {}");
    assertThatThrownBy(() -> module.generate(Settings.defaults()))
        .isInstanceOf(GenerationFailure.class)
        .hasMessageContaining("Sample.java:2:");
  }

  @Test
  void turnsAnEndlessLoopIntoATestThatFails() throws Exception {
    Workspace module =
        module(
            """
            //@ ensures true;
            static void spin(boolean flag) { while (flag) {} }
            """);
    module.generate(Settings.defaults());

    TestRun run = module.runTests();
    assertThat(run.failures().values()).singleElement().asString().contains("terminate");
  }

  @Test
  void failsAtOnceOnAViolationThatNoTestMayShow() throws Exception {
    Workspace module =
        module(
            """
            //@ ensures true;
            static void quit(boolean flag) { if (flag) System.exit(3); }
            """);
    assertThatThrownBy(() -> module.generate(Settings.defaults()))
        .isInstanceOf(GenerationFailure.class)
        .hasMessageContaining("not be safe")
        .hasMessageContaining("quit");
    assertThat(module.generated().keySet()).noneMatch(file -> file.contains("Counterexample"));
  }

  @Test
  void refusesAScopeWithTooManyInputs() throws Exception {
    Workspace module = module("//@ ensures true;\nstatic void f(boolean[] flags) {}");
    Settings settings = settings(new Limits(17, null, null), false);
    assertThatThrownBy(() -> module.generate(settings))
        .isInstanceOf(GenerationFailure.class)
        .hasMessageContaining("Lower the scope");
  }

  @Test
  void dropsCounterexamplesOnceTheBugIsFixed() throws Exception {
    Workspace module = module(CORRECT.replace("!flag;", "true;"));
    module.generate(Settings.defaults());
    assertThat(module.runTests().failures()).hasSize(1);

    module(CORRECT).generate(Settings.defaults());
    assertThat(module.runTests().failures()).isEmpty();
  }

  @Test
  void needsNoJUnitWhereThereIsNoContract() throws Exception {
    Workspace module = module(CORRECT);
    module.generate(Settings.defaults());
    module("");
    TestRunner none =
        () -> {
          throw new GenerationFailure("no JUnit");
        };

    Report report =
        new Generator(module.project(), Settings.defaults(), none, new RecordingConsole()).run();

    assertThat(report.targets()).isEmpty();
    assertThat(module.generated()).isEmpty();
  }

  private Workspace module(String members) throws IOException {
    return new Workspace(folder).add("Sample.java", "public class Sample {\n" + members + "}\n");
  }

  private static Settings strict() {
    return settings(Limits.NONE, true);
  }

  private static Settings settings(Limits limits, boolean strict) {
    return new Settings(List.of(), List.of(), limits, List.of(), 1, strict, List.of());
  }
}
