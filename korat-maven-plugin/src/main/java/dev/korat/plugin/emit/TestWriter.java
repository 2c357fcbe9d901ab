package dev.korat.plugin.emit;

import com.palantir.javapoet.ClassName;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Violation;
import dev.korat.engine.model.Violation.Counterexample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Deals tests out to JUnit classes, and writes each class as soon as it is complete. The targets of
 * one class under test should be given one after another.
 */
public final class TestWriter {
  /** Jupiter takes quadratic time to discover the methods of a class. */
  private static final int TESTS_PER_CLASS = 250;

  private final Framework framework;
  private final ClassFiles classes;
  private final SourceFolder folder;
  private final Set<String> takenNames = new HashSet<>();
  private final List<String> counterexamples = new ArrayList<>();
  private final Series passing = new Series("_Korat");
  private final Series failing;

  /** The infix stands before {@code Test} in the names of the classes of counterexamples. */
  public TestWriter(Framework framework, ClassFiles classes, SourceFolder folder, String infix) {
    this.failing = new Series(infix);
    this.framework = framework;
    this.classes = classes;
    this.folder = folder;
  }

  /**
   * What was written. Class names are binary names.
   *
   * @param counterexamples the tests that will fail, each as {@code class#method}
   * @param others the classes of passing and disabled tests
   */
  public record Written(List<String> counterexamples, List<String> others) {}

  /** Adds the tests for one target, and returns how many of them will run. */
  public int add(Subject subject, TargetResult result) throws IOException {
    String untested = result.untested();
    if (untested != null) {
      passing.withRoom(subject, 1).addDisabled(subject, untested);
    }
    int count = 0;
    for (TestCase test : result.tests()) {
      // The tests of a target stay together if any class can hold them.
      int room = count++ == 0 ? Math.min(result.tests().size(), TESTS_PER_CLASS) : 1;
      passing.withRoom(subject, room).addPassing(subject, test, result.noisy());
    }
    for (Violation violation : result.violations()) {
      for (Counterexample example : violation.smallest()) {
        if (example.replay().hasTest()) {
          TestClass home = failing.withRoom(subject, 1);
          String method = home.addCounterexample(subject, violation, example, result.noisy());
          counterexamples.add(home.name().reflectionName() + "#" + method);
          count++;
        }
      }
    }
    return count;
  }

  public Written finish() throws IOException {
    passing.flush();
    failing.flush();
    return new Written(List.copyOf(counterexamples), List.copyOf(passing.written));
  }

  /** Classes named {@code Tree_KoratTest}, {@code Tree_Korat2Test} and so on. */
  private final class Series {
    final String infix;
    final List<String> written = new ArrayList<>();
    String classUnderTest = "";
    @Nullable TestClass open;

    Series(String infix) {
      this.infix = infix;
    }

    TestClass withRoom(Subject subject, int tests) throws IOException {
      if (open == null
          || open.size() + tests > TESTS_PER_CLASS
          || !classUnderTest.equals(subject.className())) {
        flush();
        classUnderTest = subject.className();
        open = new TestClass(freshName(subject), framework, classes);
      }
      return open;
    }

    void flush() throws IOException {
      if (open != null) {
        String name = open.name().reflectionName();
        folder.write(name.replace('.', '/') + ".java", open.source());
        written.add(name);
        open = null;
      }
    }

    private ClassName freshName(Subject subject) {
      String home = Viewpoint.packageOf(subject.contractClass().replace('.', '/'));
      // Surefire skips any class with a dollar sign in its name.
      String stem = subject.className().replaceFirst("^.*\\.", "").replace('$', '_') + infix;
      String name = stem + "Test";
      // Some file systems ignore case.
      for (int n = 2; !takenNames.add((home + "." + name).toLowerCase(Locale.ROOT)); n++) {
        name = stem + n + "Test";
      }
      return ClassName.get(home, name);
    }
  }
}
