package dev.korat.jml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.korat.jml.Fixtures.Expectation;
import dev.korat.jml.api.Contracts;
import dev.korat.jml.api.Position;
import dev.korat.jml.api.Target;
import java.lang.reflect.InvocationTargetException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the fixtures. Each carries its expectations in comments:
 *
 * <ul>
 *   <li>{@code //> passes: call}, {@code //> stale: call}: a call of a check method, and its end.
 *   <li>{@code //> postcondition: call}, or another kind of violation. If the call has {@code BUG}
 *       in it, then it must pass with false there and fail with true.
 *   <li>{@code //> says: text}: a part of the message of the violation before it.
 *   <li>{@code //> unchecked: reason}, {@code //> warning: text}: said of this line, and of no line
 *       without such a comment.
 *   <li>{@code //> untestable: signature}, {@code //> targets: signatures}.
 *   <li>{@code //> nullable: field} and {@code //> nonnull: field}, with [] for an array's cells.
 *   <li>{@code //> undecided: field}: nothing is said about its nullness.
 *   <li>{@code //> unspecified: binary names}: the module names these classes.
 *   <li>{@code //> targetsof: Outer$Nested signatures}, for another class of the file's package.
 *   <li>{@code //> inputs: signature names}: the inputs of a general target.
 * </ul>
 */
class RulesTest {
  private static final Set<String> ENDS =
      Set.of(
          "passes",
          "stale",
          "postcondition",
          "invariant",
          "constraint",
          "exception",
          "frame",
          "undefined");

  @TestFactory
  Stream<DynamicTest> rules(@TempDir Path folder) throws Exception {
    return run(Fixtures.read("rules"), folder, "8");
  }

  @TestFactory
  Stream<DynamicTest> java17(@TempDir Path folder) throws Exception {
    return run(Fixtures.read("java17"), folder, "17");
  }

  @TestFactory
  Stream<DynamicTest> general(@TempDir Path folder) throws Exception {
    return run(Fixtures.read("general"), folder, "17");
  }

  @TestFactory
  Stream<DynamicTest> java25(@TempDir Path folder) throws Exception {
    return run(Fixtures.read("java25"), folder, "25");
  }

  private static Stream<DynamicTest> run(Fixtures fixtures, Path folder, String release)
      throws Exception {
    Workspace workspace = fixtures.copyTo(folder);
    Contracts contracts = workspace.translate();
    List<Expectation> all = fixtures.expectations();
    List<DynamicTest> tests = new ArrayList<>();
    try (URLClassLoader loader = workspace.load(contracts, drivers(all, contracts), release)) {
      String message = "";
      for (Expectation expectation : all) {
        if (ENDS.contains(expectation.word())) {
          String correct =
              expectation.text().contains("BUG") ? outcome(expectation, false, loader) : "passes";
          String outcome = outcome(expectation, true, loader);
          message = outcome;
          tests.add(
              dynamicTest(
                  expectation.toString(),
                  () -> {
                    assertThat(correct).as("%s, without the bug", expectation).isEqualTo("passes");
                    assertThat(outcome).as("%s", expectation).startsWith(expectation.word());
                  }));
        } else {
          String before = message;
          tests.add(
              dynamicTest(expectation.toString(), () -> check(expectation, contracts, before)));
        }
      }
    }
    tests.add(dynamicTest("nothing else is reported", () -> assertNothingElse(contracts, all)));
    tests.add(
        dynamicTest(
            "a second run gives the same",
            () -> assertThat(workspace.translate().equals(contracts)).isTrue()));
    return tests.stream();
  }

  private static void check(Expectation expected, Contracts contracts, String message) {
    String text = expected.text();
    Stream<Target> targets =
        contracts.targets().stream().filter(t -> t.className().equals(className(expected.file())));
    switch (expected.word()) {
      case "says" -> assertThat(message).as("%s", expected).contains(text);
      case "unchecked" ->
          assertThat(contracts.unchecked())
              .filteredOn(u -> expected.isAt(u.clause().position()))
              .as("%s", expected)
              .anyMatch(u -> u.reason().contains(text));
      case "warning" ->
          assertThat(contracts.warnings())
              .filteredOn(w -> expected.isAt(w.clause().position()))
              .as("%s", expected)
              .anyMatch(w -> w.message().contains(text));
      case "untestable" ->
          assertThat(
                  contracts.targets().stream()
                      .filter(t -> t.untestable() != null)
                      .map(Target::signature))
              .as("%s", expected)
              .contains(text);
      case "targets" -> assertThat(signatures(targets)).as("%s", expected).isEqualTo(text);
      case "targetsof" -> {
        String[] words = text.split(" ", 2);
        String name = className(expected.file()).replaceAll("\\w+$", "") + words[0];
        assertThat(signatures(contracts.targets().stream().filter(t -> t.className().equals(name))))
            .as("%s", expected)
            .isEqualTo(words[1]);
      }
      case "inputs" ->
          assertThat(targets.filter(Target::general).map(RulesTest::inputs))
              .as("%s", expected)
              .contains(text);
      case "undecided" ->
          assertThat(contracts.fields())
              .as("%s", expected)
              .noneMatch(
                  f -> f.owner().equals(className(expected.file())) && f.name().equals(text));
      case "unspecified" -> {}
      case "nullable", "nonnull" ->
          assertThat(contracts.fields())
              .filteredOn(f ->
                  f.owner().startsWith(className(expected.file()))
                      && f.name().equals(text.replace("[]", "")))
              .as("%s", expected)
              .singleElement()
              .matches(f ->
                  (text.endsWith("[]") ? f.elementsNullable() : f.nullable())
                      == expected.word().equals("nullable"));
      default -> throw new AssertionError("Unknown expectation " + expected);
    }
  }

  private static String signatures(Stream<Target> targets) {
    String signatures = targets.map(Target::signature).collect(Collectors.joining(" "));
    return signatures.isEmpty() ? "none" : signatures;
  }

  private static String inputs(Target target) {
    return target.inputs().stream()
        .map(Target.Input::name)
        .collect(Collectors.joining(" ", target.signature() + " ", ""));
  }

  private static void assertNothingElse(Contracts contracts, List<Expectation> all) {
    BiPredicate<String, Position> expected =
        (word, at) -> all.stream().anyMatch(e -> e.word().equals(word) && e.isAt(at));
    assertThat(contracts.unchecked())
        .filteredOn(u -> !expected.test("unchecked", u.clause().position()))
        .isEmpty();
    assertThat(contracts.warnings())
        .filteredOn(w -> !expected.test("warning", w.clause().position()))
        .isEmpty();
    assertThat(contracts.targets())
        .filteredOn(t ->
            t.untestable() != null
                && all.stream()
                    .noneMatch(
                        e -> e.word().equals("untestable") && e.text().equals(t.signature())))
        .isEmpty();
  }

  private static String className(String file) {
    return file.replaceAll("\\.\\w+$", "").replace('/', '.');
  }

  /**
   * For each fixture, a class with a method for each call. It extends nothing and imports the
   * contract.
   */
  private static Map<String, String> drivers(List<Expectation> all, Contracts contracts) {
    Map<String, String> drivers = new TreeMap<>();
    all.stream()
        .filter(e -> ENDS.contains(e.word()))
        .collect(Collectors.groupingBy(e -> className(e.file())))
        .forEach((name, calls) -> {
          int dot = name.lastIndexOf('.');
          StringBuilder text =
              new StringBuilder(dot < 0 ? "" : "package " + name.substring(0, dot) + ";");
          if (dot > 0
              && contracts.sources().containsKey(name.replace('.', '/') + "Contract.java")) {
            text.append("import static ").append(name).append("Contract.*;");
          }
          text.append("import java.util.*; public class ")
              .append(name.substring(dot + 1))
              .append("Driver {\n");
          calls.forEach(call ->
              text.append(
                  "public static void line%d(boolean BUG) { %s; }\n"
                      .formatted(call.line(), call.text())));
          drivers.put(name.replace('.', '/') + "Driver.java", text + "}");
        });
    return drivers;
  }

  private static String outcome(Expectation call, boolean bug, ClassLoader loader)
      throws ReflectiveOperationException {
    try {
      loader
          .loadClass(className(call.file()) + "Driver")
          .getMethod("line" + call.line(), boolean.class)
          .invoke(null, bug);
      return "passes";
    } catch (InvocationTargetException e) {
      Throwable thrown = e.getCause();
      return switch (thrown.getClass().getSimpleName()) {
        case "ContractViolation" ->
            thrown.getClass().getMethod("kind").invoke(thrown) + ": " + thrown.getMessage();
        case "StaleTest" -> "stale: " + thrown.getMessage();
        default -> "crash: " + thrown + " " + Arrays.toString(thrown.getStackTrace());
      };
    }
  }
}
