package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import dev.korat.plugin.report.Built;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the engine makes of awkward code, in one run over many small classes. */
class SearchBehaviourTest {
  private static final String SOURCE =
      """
      import java.io.*;
      import java.nio.file.*;
      import java.util.*;

      public class Cases {
        //@ ensures \\result == items.size();
        static int scopedSet(Set<Integer> items) { return items.size(); }

        //@ requires items.size() == 3 && items.get(0) == 0 && items.get(2) == 0 && items.get(1) == 0;
        static void scopedList(List<Integer> items) {}

        //@ requires a.length == 1 && b.length == 1;
        //@ ensures b[0] == \\old(b[0]);
        static void aliased(int[] a, int[] b) { a[0] = 0; }

        //@ requires n >= 0;
        //@ ensures \\result >= 0;
        static long exponential(int n) { return n < 2 ? n : exponential(n - 1) + exponential(n - 2); }

        //@ requires n >= 0;
        static void endless(int n) { while (n != 0) { n = n == 3 ? 3 : n - 1; } }

        //@ requires 0 <= width && width < 9;
        static String padded(String s, int width) { while (s.length() != width) s += " "; return s; }

        //@ ensures \\result != null;
        static String unbuildable(Thread thread) { return thread.getName(); }

        //@ ensures true;
        static void writes(int n) throws IOException { Files.write(Paths.get("FOLDER", "harm"), new byte[0]); }

        private static final Map<Integer, Integer> SEEN = new HashMap<>();
        private static int calls;

        //@ ensures \\result == 2;
        static int remembers(int n) { SEEN.put(n, n); return ++calls + SEEN.size(); }

        private static final Map<Boolean, Boolean> MEMO = new HashMap<>();

        private static /*@ pure @*/ boolean not(boolean b) { return MEMO.computeIfAbsent(b, key -> !key); }

        //@ ensures \\result == not(b);
        static boolean scopedMemo(boolean b) { return !b; }

        private static final List<Integer> TABLE = new ArrayList<>();

        private static void load() { if (TABLE.isEmpty()) { TABLE.add(7); } }

        //@ ensures TABLE.get(0) == 7;
        static void scopedTable(boolean b) { load(); }

        static class Recent {
          private final Map<Boolean, Boolean> map = new LinkedHashMap<>(4, 0.75f, true);

          //@ requires map.size() == 2;
          //@ ensures !map.keySet().iterator().next().equals(key);
          void scopedTouch(boolean key) { map.get(key); }
        }

        static class Mailbox {
          private final Queue<Boolean> queue = new java.util.concurrent.LinkedBlockingQueue<>(2);

          //@ ensures queue.size() <= 2;
          void scopedOffer() { queue.offer(true); }
        }

        static class Evicting {
          private final Map<Boolean, Boolean> map = new LinkedHashMap<Boolean, Boolean>() {
            @Override protected boolean removeEldestEntry(Map.Entry<Boolean, Boolean> e) { return size() > 1; }
          };

          //@ requires map.size() <= 1;
          //@ ensures map.size() == 1;
          void evict(boolean key) { map.put(key, key); }
        }

        static class Plain {
          private final Set<Boolean> set = new TreeSet<>();

          //@ ensures set.contains(true);
          void scopedAdd() { set.add(true); }

          Set<Boolean> reversed() { return new TreeSet<>(Comparator.<Boolean>reverseOrder()); }
        }

        static class Buffer {
          private int[] cells = new int[1];

          //@ requires cells.length == 1 && from.length == 1;
          //@ ensures from[0] == \\old(from[0]);
          void ownArray(int[] from) { cells[0] = 0; }
        }
      }
      """;

  @TempDir static Path folder;
  private static Report report;
  private static TestRun run;

  @BeforeAll
  static void generateAndRun() throws Exception {
    String source = SOURCE.replace("FOLDER", folder.toString().replace('\\', '/'));
    Workspace workspace = new Workspace(folder).add("Cases.java", source);
    var scoped = new Settings.Rule("*#scoped*", new Limits(3, null, null));
    report =
        workspace.generate(
            new Settings(List.of(), List.of(), Limits.NONE, List.of(scoped), 2, false, List.of()));
    run = workspace.runTests();
  }

  private static TargetReport target(String method) {
    return report.targets().stream()
        .filter(t -> t.method().startsWith(method + "("))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void equalSetsAreMadeOnce() {
    // The subsets of -1..3 with up to three elements.
    assertThat(target("scopedSet").inputs()).isEqualTo(1 + 5 + 10 + 10);
  }

  @Test
  void theElementsOfAListAreVariedOnlyOnceTheyAreRead() {
    assertThat(target("scopedList").inputs()).isEqualTo(1);
    assertThat(target("scopedList").candidates()).isLessThan(5 * 5 * 5);
  }

  @Test
  void aCollectionIsMadeAsItsClassMakesIt() {
    assertThat(List.of("scopedTouch", "scopedOffer", "scopedAdd"))
        .allMatch(method -> target(method).status() == TargetReport.Status.PASSED);
    assertThat(target("evict").built())
        .map(Built::how)
        .containsExactly("by calls: its fields cannot be built");
  }

  @Test
  void aStaticCacheOrLazyTableIsNotSearched() {
    assertThat(target("scopedTable").status()).isEqualTo(TargetReport.Status.PASSED);
    assertThat(target("scopedMemo").status()).isEqualTo(TargetReport.Status.PASSED);
  }

  @Test
  void argumentsCanBeTheSameArray() {
    assertThat(target("aliased").violations()).hasSize(1);
  }

  @Test
  void anArrayThatAClassKeepsToItselfIsNoArgument() {
    assertThat(target("ownArray").status()).isEqualTo(TargetReport.Status.PASSED);
  }

  @Test
  void aSlowMethodIsToldFromAnEndlessOne() {
    assertThat(target("exponential").status()).isEqualTo(TargetReport.Status.PASSED);
    assertThat(target("endless").violations().get(0).smallest().get(0).message())
        .contains("does not terminate", "n = 3");
  }

  @Test
  void aStringThatGrowsForEverRunsOutOfStepsAndTheSearchGoesOn() {
    TargetReport padded = target("padded");
    assertThat(padded.violations().get(0).smallest().get(0).message())
        .contains("does not terminate");
    assertThat(padded.violations().get(0).count()).isGreaterThan(1);
  }

  @Test
  void aTypeThatCannotBeBuiltIsNamed() {
    assertThat(target("unbuildable").reason())
        .contains("java.lang.Thread", "parameter thread", "finitization");
  }

  @Test
  void aMethodIsStoppedBeforeItWritesAFile() {
    assertThat(target("writes").reason()).contains("write or delete a file");
    assertThat(folder.resolve("harm")).doesNotExist();
  }

  @Test
  void eachTestLeavesStaticStateAsItFoundIt() {
    assertThat(target("remembers").status()).isEqualTo(TargetReport.Status.PASSED);
    assertThat(run.passed()).filteredOn(name -> name.startsWith("remembers")).hasSizeGreaterThan(1);
    assertThat(run.failures().keySet()).noneMatch(name -> name.startsWith("remembers"));
  }
}
