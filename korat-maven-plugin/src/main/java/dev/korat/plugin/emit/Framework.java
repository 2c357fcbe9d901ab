package dev.korat.plugin.emit;

import com.palantir.javapoet.ClassName;
import javax.lang.model.element.Modifier;

/** The JUnit that the tests are written for. */
public enum Framework {
  JUPITER("org.junit.jupiter.api", "Disabled", "AfterEach", "Assertions"),
  JUNIT_4("org.junit", "Ignore", "After", "Assert");

  private final String packageName;
  private final String disabled;
  private final String afterEach;
  private final String assertions;

  Framework(String packageName, String disabled, String afterEach, String assertions) {
    this.packageName = packageName;
    this.disabled = disabled;
    this.afterEach = afterEach;
    this.assertions = assertions;
  }

  ClassName test() {
    return ClassName.get(packageName, "Test");
  }

  ClassName disabled() {
    return ClassName.get(packageName, disabled);
  }

  ClassName afterEach() {
    return ClassName.get(packageName, afterEach);
  }

  ClassName assertions() {
    return ClassName.get(packageName, assertions);
  }

  Modifier[] visibility() {
    return this == JUNIT_4 ? new Modifier[] {Modifier.PUBLIC} : new Modifier[0];
  }
}
