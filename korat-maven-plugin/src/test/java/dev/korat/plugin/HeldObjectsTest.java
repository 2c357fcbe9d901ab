package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.plugin.generate.Settings;
import dev.korat.plugin.report.TargetReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sequences that use earlier arguments and results again. */
class HeldObjectsTest {
  private static final Path SUBJECT = Path.of("src/test/resources/sequences/held/Kept.java");

  @TempDir Path folder;

  @Test
  void correctClassesRaiseNoAlarm() throws Exception {
    Workspace module = module(false);

    assertThat(module.generate(Settings.defaults()).targets())
        .hasSizeGreaterThan(8)
        .allMatch(target -> target.status() == TargetReport.Status.PASSED);
    assertThat(module.runTests().failures()).isEmpty();
  }

  @Test
  void eachBugIsFoundAndItsTestFails() throws Exception {
    Workspace module = module(true);
    List<String> wrong =
        List.of(
            "Listeners.off(Runnable)",
            "Tokens.revoke(String)",
            "Handles.close(Handle)",
            "Copies.tick()",
            "Iterated.add()",
            "Lent.total()",
            "Refusing.add(int)",
            "Persistent.push()");

    assertThat(module.generate(Settings.defaults()).with(TargetReport.Status.VIOLATED))
        .map(target -> target.name().replace("Kept.", ""))
        .containsExactlyInAnyOrderElementsOf(wrong);
    String failures = String.join("\n", module.runTests().failures().values());
    assertThat(failures).contains(wrong).doesNotContain("but not now");
    assertThat(String.join("\n", module.generated().values()))
        .contains("catch (Exception expected)", "after the calls below");
  }

  private Workspace module(boolean bug) throws IOException {
    String source = Files.readString(SUBJECT).replace("BUG = false", "BUG = " + bug);
    return new Workspace(folder).add("held/Kept.java", source);
  }
}
