package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.plugin.generate.Census;
import dev.korat.plugin.generate.Project;
import dev.korat.plugin.report.TargetReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Threads count what one thread counts, also for predicates that make a search hard to split. */
class ThreadsTest {
  private static final String SOURCE =
      """
      import java.util.*;

      class Hard {
        static class Sum {
          int total, a, b, c, d, e;
          boolean repOK() { return total == a + b + c + d + e; }
        }

        static class Distinct {
          int a, b, c, d, e, f;
          boolean repOK() {
            return a != b && b != c && c != d && d != e && e != f && f != a;
          }
        }

        static class RareSum {
          int total, a, b, c, d, e;
          boolean repOK() { return total == (a + b + c + d + e > 29 ? 99 : 1); }
        }

        static class Node {
          Node next;
          int key;
        }

        static class InHashOrder {
          Node first;
          boolean repOK() {
            Set<Node> seen = new HashSet<>();
            for (Node n = first; n != null; n = n.next) {
              if (!seen.add(n)) return false;
            }
            for (Node n : seen) {
              if (n.key < 0) return false;
            }
            return true;
          }
        }
      }
      """;

  @TempDir static Path folder;
  private static Project project;

  @BeforeAll
  static void compile() throws IOException {
    project = new Workspace(folder).add("Hard.java", SOURCE).compile().project();
  }

  @ParameterizedTest
  @CsvSource({"Sum, 100000", "Distinct, 531450", "RareSum, 100000", "InHashOrder, 137257"})
  void twoThreadsCountEachStructureOnce(String name, long structures) throws Exception {
    var request =
        new Census.Request(
            "Hard." + name, List.of(), null, null, 6, false, Long.MAX_VALUE, 2, List.of());

    TargetReport found = new Census(project, new RecordingConsole()).run(request).targets().get(0);

    assertThat(found.inputs()).isEqualTo(structures);
    assertThat(found.exhaustive()).isTrue();
  }
}
