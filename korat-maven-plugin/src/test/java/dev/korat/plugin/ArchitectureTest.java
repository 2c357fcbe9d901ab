package dev.korat.plugin;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** The directions of dependencies, in all three modules. */
class ArchitectureTest {
  private static final JavaClasses KORAT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.korat");

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.korat.(**)").should().beFreeOfCycles().check(KORAT);
  }

  @Test
  void theEngineAndTheFrontEndKnowNeitherEachOtherNorThePlugin() {
    forbid("dev.korat.engine..", "dev.korat.jml..", "dev.korat.plugin..");
    forbid("dev.korat.jml..", "dev.korat.engine..", "dev.korat.plugin..");
  }

  @Test
  void onlyTheMojosKnowMaven() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.korat.plugin.maven")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.maven..")
        .check(KORAT);
  }

  @Test
  void theWriterKnowsNothingOfJml() {
    forbid("dev.korat.plugin.emit", "dev.korat.jml..");
  }

  @Test
  void thePluginUsesNoPartOfTheEngineThatRunsUserCode() {
    noClasses()
        .that()
        .resideInAPackage("dev.korat.plugin..")
        .should()
        .dependOnClassesThat(
            JavaClass.Predicates.resideInAPackage("dev.korat.engine..")
                .and(
                    JavaClass.Predicates.resideOutsideOfPackages(
                        "dev.korat.engine.model", "dev.korat.engine.analysis")))
        .check(KORAT);
  }

  @Test
  void supportCodeNeedsOnlyTheJdk() {
    noClasses()
        .that()
        .resideInAPackage("dev.korat.support")
        .and()
        .doNotHaveSimpleName("package-info")
        .should()
        .dependOnClassesThat()
        .resideOutsideOfPackages("dev.korat.support", "java..")
        .check(KORAT);
  }

  private static void forbid(String from, String... to) {
    noClasses()
        .that()
        .resideInAPackage(from)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(to)
        .check(KORAT);
  }
}
