package dev.korat.jml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.korat.jml.Fixtures.Expectation;
import dev.korat.jml.api.JmlException;
import dev.korat.jml.api.Problem;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ErrorsTest {
  @TempDir Path folder;

  @Test
  void reportsEveryErrorAtOnceAndNoOther() throws Exception {
    Fixtures fixtures = Fixtures.read("errors");
    List<Problem> errors = failure(fixtures.copyTo(folder)).errors();

    for (Expectation expected : fixtures.expectations()) {
      assertThat(errors)
          .filteredOn(error -> expected.isAt(error.clause().position()))
          .as("%s", expected)
          .anyMatch(error -> error.message().contains(expected.text()));
    }
    assertThat(errors)
        .filteredOn(error ->
            fixtures.expectations().stream().noneMatch(e -> e.isAt(error.clause().position())))
        .isEmpty();
  }

  @Test
  void namesTheFileLineColumnClauseAndRemedy() throws Exception {
    Workspace workspace =
        new Workspace(folder)
            .write(
                "A.java",
                "class A {\r\n\t/*@ ensures n > 0\r\n\t  @   && m > 0; @*/\r\n\tvoid f(int n) {}\r\n}");

    assertThat(failure(workspace).getMessage())
        .endsWith(
            "A.java:3:11: Cannot find variable m. Check the spelling, and that it is declared or imported.\n    ensures n > 0 && m > 0");
  }

  @Test
  void rejectsASpecificationFileThatDoesNotMatch() throws Exception {
    Workspace workspace =
        new Workspace(folder)
            .write("A.java", "class A { void f(int n) {} }")
            .write("A.jml", "class A { /*@ requires n > 0; @*/ void f(long n); }");

    assertThat(failure(workspace).getMessage())
        .contains("A.jml:1:40: The .java file declares no f(long)");
  }

  private static JmlException failure(Workspace workspace) {
    JmlException failure = catchThrowableOfType(JmlException.class, workspace::translate);
    assertThat(failure).isNotNull();
    return failure;
  }
}
