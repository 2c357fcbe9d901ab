package dev.korat.plugin.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.plugin.TestRun;
import dev.korat.plugin.Workspace;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A module with one small class, whose source and exported tests can be edited. */
final class Counter {
  static final Draft.Choice ALL = new Draft.Choice(false, false);
  static final String CONTRACT = "a/Counter_KoratContract.java";
  static final String ADD = "a/Counter_add_KoratExportedTest.java";
  static final String TAKE = "a/Counter_take_KoratExportedTest.java";

  final Workspace module;
  private String source =
      """
      package a;

      public class Counter {
        private /*@ spec_public @*/ int count;

        //@ requires 0 <= count && count < 3 && 0 <= n && n < 3;
        //@ ensures count >= \\old(count);
        public int add(int n) {
          count += n;
          return count;
        }

        //@ requires 0 <= count && count < 3;
        //@ ensures count == \\old(count) - 1;
        //@ signals_only IllegalStateException, ArithmeticException;
        public void take() {
          if (count == 0) {
            throw new IllegalStateException();
          }
          count--;
        }
      }
      """;

  Counter(Path folder) throws IOException {
    module = new Workspace(folder).add("a/Counter.java", source);
  }

  static Settings settings(boolean strict, String... includes) {
    Limits limits = new Limits(null, 50, 200L);
    return new Settings(List.of(includes), List.of(), limits, List.of(), 1, strict, List.of());
  }

  void change(String from, String to) throws IOException {
    assertThat(source).contains(from);
    source = source.replace(from, to);
    module.add("a/Counter.java", source);
  }

  void edit(String path, UnaryOperator<String> edit) throws IOException {
    module.addTest(path, edit.apply(Files.readString(root().resolve(path))));
  }

  Destination.Changes export(String... includes) throws Exception {
    return module.export(settings(false, includes), ALL);
  }

  /** Returns how many tests the report counts. */
  int generate() throws Exception {
    return module.generate(settings(false)).targets().stream().mapToInt(t -> t.tests()).sum();
  }

  Map<String, String> exported() throws IOException {
    return module.sourcesIn(root());
  }

  TestRun runExported() throws Exception {
    return module.compile().runTests(root());
  }

  private Path root() {
    return module.project().testRoots().get(0);
  }
}
