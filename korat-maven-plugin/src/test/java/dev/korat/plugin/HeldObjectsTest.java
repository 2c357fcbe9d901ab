package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.plugin.generate.Limits;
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
            "Mementos.restore(Saved)",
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

  @Test
  void anExplicitScopeAndACheckPassEarlierArgumentsAgain() throws Exception {
    Workspace module = module(true).compile();

    assertThat(module.generate(scope("Listeners", 2)).with(TargetReport.Status.VIOLATED))
        .hasSize(1);
    assertThatThrownBy(() -> module.check(scope("Listeners", 2), null))
        .hasMessageContaining("off(Runnable)");
    assertThat(module.check(scope("Listeners", 1), null).targets())
        .singleElement()
        .matches(TargetReport::exhaustive);
  }

  @Test
  void aCheckThatLacksStatesIsNotExhaustive() throws Exception {
    TargetReport lent = module(false).compile().check(scope("Lent", 2), null).targets().get(0);

    assertThat(lent.exhaustive()).isFalse();
    assertThat(lent.notes()).anyMatch(note -> note.contains("lacks the states from Purse"));
  }

  private static Settings scope(String type, int scope) {
    return new Settings(
        List.of("held.Kept." + type),
        List.of(),
        new Limits(scope, null, null),
        List.of(),
        2,
        false,
        List.of());
  }

  private Workspace module(boolean bug) throws IOException {
    String source = Files.readString(SUBJECT).replace("BUG = false", "BUG = " + bug);
    return new Workspace(folder).add("held/Kept.java", source);
  }
}
