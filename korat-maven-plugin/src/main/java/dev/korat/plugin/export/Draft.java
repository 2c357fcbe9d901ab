package dev.korat.plugin.export;

import dev.korat.engine.model.Evidence.Observation;
import dev.korat.engine.model.TargetResult;
import dev.korat.plugin.emit.ClassFiles;
import dev.korat.plugin.emit.ClassNames;
import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.emit.JavaSource;
import dev.korat.plugin.emit.NamedTest;
import dev.korat.plugin.emit.SourceFolder;
import dev.korat.plugin.emit.Subject;
import dev.korat.plugin.emit.Suite;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The tests that one export is to write. They still call the generated contracts by name. */
public final class Draft {
  private final Framework framework;
  private final ClassFiles classes;
  private final Choice choice;
  private final ClassNames names = new ClassNames();
  private final Map<String, Part> parts = new LinkedHashMap<>();
  private final Set<String> targets = new HashSet<>();

  /**
   * What to export.
   *
   * @param small only enough tests for the same coverage
   * @param pin with assertions of what each call was seen to do
   */
  public record Choice(boolean small, boolean pin) {}

  /** The tests of one class under test, of which the subject is any target. */
  record Part(Subject subject, Suite suite, List<Tests> tests) {}

  /** A test class, and the fields of its header. */
  record Tests(JavaSource source, Map<String, String> fields) {}

  public Draft(Framework framework, ClassFiles classes, Choice choice) {
    this.framework = framework;
    this.classes = classes;
    this.choice = choice;
  }

  /** Adds the passing tests of the target with this key, and returns how many it has kept. */
  public int add(String target, Subject subject, TargetResult result) {
    Part part = parts.computeIfAbsent(subject.className(), name -> start(subject));
    List<Observation> seen = result.evidence().tests();
    List<NamedTest> tests = NamedTest.all(subject, result.tests());
    if (choice.small() && !seen.isEmpty()) {
      tests = SmallSet.of(tests, seen);
    }
    String key = SourceFolder.ascii(target);
    targets.add(key);
    Map<String, String> fields =
        new HashMap<>(Map.of(Header.TARGET, key, Header.JUNIT, framework.name()));
    if (choice.small()) {
      fields.put(Header.SMALL, "true");
    }
    if (choice.pin()) {
      fields.put(Header.PIN, "true");
    }
    if (subject.general()) {
      fields.put(Header.GENERAL, "true");
    }
    part.suite()
        .passing(
            subject, tests, result.noisy(), choice.pin() || subject.general() ? seen : List.of())
        .forEach(source -> part.tests().add(new Tests(source, fields)));
    return tests.size();
  }

  Collection<Part> parts() {
    return parts.values();
  }

  /** Whether an exported test class is for one of its targets. */
  boolean supersedes(TestFile test) {
    return targets.contains(test.field(Header.TARGET));
  }

  private Part start(Subject subject) {
    Suite suite = new Suite(subject, framework, classes, names, "_KoratExported");
    return new Part(subject, suite, new ArrayList<>());
  }
}
