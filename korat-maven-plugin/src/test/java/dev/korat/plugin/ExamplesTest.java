package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plants bugs in the examples. That they pass unchanged is shown by building src/it/examples. */
class ExamplesTest {
  private static final Path EXAMPLES = Path.of("../src/it/examples/src/main/java/examples");

  @TempDir Path folder;

  /**
   * A change to one example, and what must be found.
   *
   * @param size the number of nodes or cells in the smallest input that shows it
   */
  record Bug(String example, String method, String right, String wrong, String clause, int size) {
    @Override
    public String toString() {
      return example + "." + method;
    }
  }

  static List<Bug> bugs() {
    return List.of(
        new Bug("BinaryTree", "remove", "last.right = right;", "", "repOK", 3),
        new Bug(
            "SearchTree",
            "remove",
            "node = successor;",
            "if (parent != node) { successor.right = null; } node = successor;",
            "size == count(root)",
            5),
        new Bug(
            "HeapArray",
            "extractMax",
            "child + 1 < size",
            "child + 2 < size",
            "cells[i] <= cells[(i - 1) / 2]",
            4),
        new Bug("LinkedList", "reverse", "entry.previous = next;", "", "isRing()", 3),
        new Bug("TreeMap", "put", "uncle.red = false;", "", "blackHeight(root) >= 0", 3),
        new Bug(
            "HashSet",
            "add",
            "link(entry.key);",
            "link(entry.key); break;",
            "size == countEntries()",
            2));
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void findsAPlantedBugWithItsClauseAndSmallestInput(Bug bug) throws Exception {
    String source = source(bug.example());
    assertThat(source).containsOnlyOnce(bug.right());
    Workspace module =
        new Workspace(folder).add(file(bug.example()), source.replace(bug.right(), bug.wrong()));

    Report report = module.generate(Settings.defaults());

    assertThat(report.with(TargetReport.Status.VIOLATED))
        .singleElement()
        .satisfies(target -> assertThat(target.method()).startsWith(bug.method() + "("));
    SortedMap<String, String> failures = module.runTests().failures();
    assertThat(failures.keySet()).isNotEmpty().allMatch(name -> name.startsWith(bug.method()));
    assertThat(failures.firstKey()).contains("_size" + bug.size() + "_");
    assertThat(failures.values()).anyMatch(message -> message.contains(bug.clause()));
    assertThat(failures.values()).noneMatch(message -> message.contains("is unchanged"));
  }

  @Test
  void writesTheSameBytesWithOneThreadAndWithTwo() throws Exception {
    assertThat(generated(2)).isEqualTo(generated(1)).hasSizeGreaterThan(2 * bugs().size());
  }

  private Map<String, String> generated(int threads) throws Exception {
    Workspace module = new Workspace(folder.resolve("threads-" + threads));
    for (Bug bug : bugs()) {
      module.add(file(bug.example()), source(bug.example()).replace(bug.right(), bug.wrong()));
    }
    Limits limits = new Limits(null, null, 5_000L);
    module.generate(
        new Settings(List.of(), List.of(), limits, List.of(), threads, false, List.of()));
    return module.generated();
  }

  private static String file(String example) {
    return "examples/" + example + ".java";
  }

  private static String source(String example) throws IOException {
    return Files.readString(EXAMPLES.resolve(example + ".java"));
  }
}
