package dev.korat.plugin.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import dev.korat.engine.model.Evidence.Observation;
import dev.korat.engine.model.Pinnable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * The passing tests of one class under test: classes for each of its targets, and their common
 * superclass, which has the factories. A static import would not work in the unnamed package.
 */
public final class Suite {
  private final Framework framework;
  private final ClassFiles classes;
  private final ClassNames names;
  private final String infix;
  private final ClassName inputs;
  private final Factories factories;

  /** Takes any target of the class. The infix stands before {@code Test} and {@code Inputs}. */
  public Suite(
      Subject subject, Framework framework, ClassFiles classes, ClassNames names, String infix) {
    this.framework = framework;
    this.classes = classes;
    this.names = names;
    this.infix = infix;
    this.inputs = names.fresh(subject, subject.stem(), infix + "Inputs");
    this.factories = new Factories(new Viewpoint(classes, subject.packageName()));
  }

  /**
   * The classes for the tests of one target.
   *
   * @param pinned what each test is to assert, by its index; empty for nothing but the contract
   */
  public List<JavaSource> passing(
      Subject subject, List<NamedTest> tests, boolean noisy, List<Observation> pinned) {
    boolean mayThrow =
        pinned.stream()
            .map(Observation::pinnable)
            .anyMatch(seen -> seen != null && seen.thrown() != null);
    List<JavaSource> sources = new ArrayList<>();
    Places.of(tests)
        .forEach((number, own) -> {
          TestClass home = open(subject, number);
          for (NamedTest test : own) {
            Pinnable seen = pinned.isEmpty() ? null : pinned.get(test.index()).pinnable();
            if (seen != null) {
              home.addPinned(subject, test, noisy, seen, mayThrow);
            } else {
              home.addPassing(subject, test, noisy);
            }
          }
          sources.add(home.source());
        });
    return sources;
  }

  JavaSource disabled(Subject subject, String reason) {
    TestClass home = open(subject, 1);
    home.addDisabled(subject, reason);
    return home.source();
  }

  /** The superclass, if the tests so far need one. */
  public Optional<JavaSource> inputs() {
    if (factories.calls() == 0) {
      return Optional.empty();
    }
    TypeSpec.Builder type =
        TypeSpec.classBuilder(inputs)
            .addJavadoc("Makes objects from their fields, without running a constructor.\n")
            .addModifiers(Modifier.ABSTRACT)
            .addMethods(factories.methods());
    return Optional.of(
        JavaSource.of(inputs, type, factories.home(), framework.assertions(), Set.of()));
  }

  private TestClass open(Subject subject, long number) {
    String stem = subject.stem() + "_" + subject.checkMethod().replace('$', '_');
    ClassName name = names.fresh(subject, stem, infix + (number == 1 ? "" : number) + "Test");
    return new TestClass(name, framework, classes, inputs, factories);
  }
}
