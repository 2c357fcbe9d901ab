package dev.korat.plugin.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.Picture;
import dev.korat.plugin.Workspace;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The report stays true, and keeps its evidence, where inputs are not plain objects. */
class OddTargetsTest {
  private static final String SOURCE =
      """
      import java.util.*;
      class Odd {
        static int stock;
        int n;
        //@ invariant n == 1;

        //@ ensures n == -1;
        Odd() { n = -1; }

        //@ ensures true;
        /*@ helper @*/ void loose() {}

        //@ ensures true;
        void strict() {}

        //@ ensures stock >= \\old(stock);
        static void take() { stock--; }

        //@ requires map.size() == 1;
        //@ ensures map.size() == 1;
        static void put(TreeMap<Integer, Integer> map) { map.put(-1, 5); }

        //@ ensures true;
        static void apply(java.util.function.IntPredicate test, Map<Integer, Boolean> flags) {}
      }
      """;

  @TempDir static Path folder;
  private static Report report;

  @BeforeAll
  static void generate() throws Exception {
    report = new Workspace(folder).add("Odd.java", SOURCE).generate(RingModule.SETTINGS);
  }

  private static TargetReport target(String name) {
    return report.targets().stream()
        .filter(target -> target.method().startsWith(name))
        .findFirst()
        .orElseThrow();
  }

  private static Picture after(String name) {
    return target(name).violations().get(0).smallest().get(0).after();
  }

  @Test
  void theReceiversOfAHelperAreNotCalledValid() {
    assertThat(report.galleries().get(0).structures())
        .map(picture -> picture.objects().get(0).slots().get(0).text())
        .containsExactly("1");
  }

  @Test
  void aPictureHasStaticFieldsAndTheResult() {
    assertThat(after("take").roots()).containsExactly(new Picture.Slot("Odd.stock", "-1", null));
    assertThat(after("Odd").roots()).contains(new Picture.Slot("result", null, 0));
  }

  @Test
  void theEntriesOfAMapGoByTheirKeys() {
    assertThat(after("put").objects().get(0).slots())
        .map(Picture.Slot::name)
        .containsExactly("[-1]", "[0]");
  }

  @Test
  void boundsAreInTheUsersTerms() {
    assertThat(target("apply").hypothesis().bounds())
        .map(Evidence.Bound::name)
        .contains("test", "keys of flags", "values of flags")
        .doesNotContain("length of test");
  }
}
