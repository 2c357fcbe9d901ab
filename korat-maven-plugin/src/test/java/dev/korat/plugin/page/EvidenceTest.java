package dev.korat.plugin.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.engine.model.Picture;
import dev.korat.plugin.RecordingConsole;
import dev.korat.plugin.Workspace;
import dev.korat.plugin.generate.Census;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.report.Covered;
import dev.korat.plugin.report.Remark;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetCoverage;
import dev.korat.plugin.report.TargetReport;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the report says beyond the verdicts. */
class EvidenceTest {
  @TempDir static Path folder;
  private static Report report;

  @BeforeAll
  static void generate() throws Exception {
    Workspace module = RingModule.in(folder.resolve("generate"));
    module.generate(RingModule.SETTINGS);
    report = Report.read(module.project().report());
  }

  private static TargetReport target(Report from, String name) {
    return from.targets().stream()
        .filter(target -> target.method().startsWith(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aPassStatesWhatItCoversAndWhatItAssumes() {
    TargetReport target = target(report, "isLarge");

    assertThat(target.hypothesis().covered())
        .startsWith(
            String.format(
                Locale.ROOT,
                "all %,d valid inputs with up to %d Link objects",
                target.inputs(),
                target.scope()))
        .contains("strictly {false, true}");
    assertThat(target.hypothesis().assumed().get(0)).startsWith("Larger inputs behave like these");
    assertThat(target(report, "add").hypothesis()).isNull();
  }

  @Test
  void onlyThePremisesThatNoInputMetAreUnexercised() {
    assertThat(target(report, "isLarge").unexercised())
        .map(Remark::reason)
        .containsExactlyInAnyOrder(
            "size > 1000 was never true where the clause was checked",
            "i > 500 was never true where the clause was checked",
            "its exception was never thrown");
  }

  @Test
  void coverageIsOfTheMethodAndOfItsFile() {
    assertThat(target(report, "isLarge").coverage())
        .isEqualTo(new TargetCoverage(new Covered(3, 2, 8, 6), 2));
    Covered.Source source = report.sources().get(0);
    assertThat(source.file()).isEqualTo("src/Ring.java");
    assertThat(source.missed()).contains(46);
    assertThat(source.partly()).contains(new Covered.Branching(45, 2, 1));
    assertThat(source.covered()).contains(27);
  }

  @Test
  void aViolationHasItsFileAndTheSameObjectsBeforeAndAfter() {
    assertPictured(report);
  }

  @Test
  void soHasOneThatACheckFinds() throws Exception {
    Workspace module = RingModule.in(folder.resolve("check")).compile();

    assertThatThrownBy(() -> module.check(Workspace.settings(new Limits(2, null, null)), null))
        .hasMessageContaining("violations");

    Report checked = Report.read(module.project().report());
    assertPictured(checked);
    assertThat(target(checked, "isLarge").hypothesis().covered()).contains("up to 2 Link objects");
    assertThat(checked.sources()).isEmpty();
  }

  private static void assertPictured(Report from) {
    TargetReport.Finding finding = target(from, "add").violations().get(0);
    assertThat(finding.file() + ":" + finding.line()).isEqualTo("src/Ring.java:12");
    TargetReport.Example example = finding.smallest().get(0);
    assertThat(example.before().objects()).map(Picture.Box::id).containsExactly(0, 1, 2);
    assertThat(example.after().objects())
        .map(Picture.Box::id)
        .containsExactlyInAnyOrder(0, 1, 2, 3);
    assertThat(example.after().objects().get(0).slots())
        .contains(new Picture.Slot("size", "3", null));
  }

  @Test
  void theGalleryHasEachSmallShape() {
    assertThat(report.galleries().get(0).structures())
        .map(picture -> picture.objects().size())
        .contains(1, 2, 3)
        .isSorted();
  }

  @Test
  void enumerateDrawsOneToo() throws Exception {
    Workspace module = RingModule.in(folder.resolve("enumerate")).compile();
    var request =
        new Census.Request("Ring", List.of(), null, null, 3, false, Long.MAX_VALUE, 1, List.of());

    Report counted = new Census(module.project(), new RecordingConsole()).run(request);

    assertThat(counted.galleries().get(0).structures())
        .map(picture -> picture.objects().size())
        .contains(1, 2, 3, 4);
    assertThat(module.project().page()).content().contains("data-picture");
  }

  @Test
  void aReportWithoutTheLaterMembersStillOpens() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("earlier.json"),
            """
            {"formatVersion": 1, "unchecked": [], "warnings": [], "inferredNullable": [], "targets": [
              {"class": "A", "method": "f()", "file": "A.java", "line": 1, "status": "violated", "inputs": 7,
               "cases": [], "unchecked": [], "notes": [], "violations": [
                 {"kind": "exit", "clause": "", "place": "", "count": 1, "smallest": [{"message": "it quit", "test": false}]}]}]}
            """);

    Page.write(Report.read(file), folder, StandardCharsets.UTF_8, folder.resolve("earlier.html"));

    assertThat(folder.resolve("earlier.html")).content().contains("A.f()", "it quit");
  }
}
