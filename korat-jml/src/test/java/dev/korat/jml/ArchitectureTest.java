package dev.korat.jml;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.korat");

  @Test
  void eachStageKnowsOnlyThoseBeforeIt() {
    String[] stages =
        Stream.of("api", "scan", "syntax", "check", "translate")
            .map(stage -> "dev.korat.jml." + stage)
            .toArray(String[]::new);
    for (int i = 1; i < stages.length; i++) {
      noClasses()
          .that()
          .resideInAnyPackage(Arrays.copyOf(stages, i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(stages[i], "dev.korat.jml")
          .check(CLASSES);
    }
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("dev.korat.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void supportNeedsOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage("dev.korat.support")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("dev.korat.support", "java..", "org.jspecify..")
        .check(CLASSES);
  }

  @Test
  void eachLibraryStaysInItsStage() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..syntax")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.github.javaparser..")
        .check(CLASSES);
    noClasses()
        .that()
        .resideOutsideOfPackage("..translate")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.palantir.javapoet..")
        .check(CLASSES);
    noClasses().should().dependOnClassesThat().resideInAPackage("com.sun.tools..").check(CLASSES);
  }
}
