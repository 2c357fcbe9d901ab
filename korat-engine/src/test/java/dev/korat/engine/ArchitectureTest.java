package dev.korat.engine;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final JavaClasses ENGINE = new ClassFileImporter().importPath("target/classes");

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.korat.engine.(*)..").should().beFreeOfCycles().check(ENGINE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"dev.korat.engine.hook", "dev.korat.engine.model"})
  void whatOtherLoadersAndProcessesSeeStandsAlone(String name) {
    classes()
        .that()
        .resideInAPackage(name)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(name, "java..", "org.jspecify..", "")
        .check(ENGINE);
  }

  @Test
  void noStaticFieldIsMutable() {
    fields().that().areStatic().should().beFinal().check(ENGINE);
  }
}
