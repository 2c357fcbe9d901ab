package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import dev.korat.plugin.report.TargetReport.Status;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Text from the user's code stays text in generated Java, in the report and on the console. */
class UserTextTest {
  /** What a terminal would act on, or UTF-8 cannot hold. */
  private static final String RAW = "[\\p{Cc}\\p{Cs}\\u2028\\u202e&&[^\\n\\t]]";

  private static Workspace module;
  private static Report report;

  @BeforeAll
  static void generate(@TempDir Path folder) throws Exception {
    assumeTrue(
        "UTF-8".equals(System.getProperty("sun.jnu.encoding")), "file names are not Unicode");
    module =
        new Workspace(folder.resolve("d\u00e9j\u00e0 vu #1 100% $a+b"))
            .addAll(Path.of("src/test/resources/text"));
    report = module.generate(Workspace.settings(new Limits(null, 10, 2_000L)));
  }

  @Test
  void changesNoVerdict() {
    assertThat(report.with(Status.VIOLATED))
        .extracting(TargetReport::method)
        .hasSize(5)
        .allMatch(method -> method.startsWith("wrong"));
    assertThat(report.with(Status.UNTESTED))
        .extracting(TargetReport::method)
        .containsExactly("untested(String)");
  }

  @Test
  void theTestsCompileAndQuoteTheClauseAsItWasTyped() throws Exception {
    TestRun run = module.runTests();

    assertThat(module.generated().values()).allMatch(source -> source.matches("[ -~\\n]*+"));
    assertThat(run.failures().keySet()).allMatch(test -> test.startsWith("wrong"));
    assertThat(String.join("\n", run.failures().values()))
        .contains("ensures !\\result.equals(\"*/ \\\\u000a $L %s \\\" \u00e9 \\ud800\")")
        .doesNotContainPattern(RAW);
    assertThat(run.disabled().values()).singleElement().asString().contains("*/ \\\\u000a $L");
  }

  @Test
  void theReportReadsBackAsItWasWritten() throws Exception {
    assertThat(Report.read(module.project().report())).isEqualTo(report);
    assertThat(Files.readString(module.project().report())).doesNotContainPattern(RAW);
  }

  @Test
  void theConsoleGetsNothingThatATerminalWouldActOn() {
    assertThat(module.console()).contains("w\u00e4chst(int)").doesNotContainPattern(RAW);
  }
}
