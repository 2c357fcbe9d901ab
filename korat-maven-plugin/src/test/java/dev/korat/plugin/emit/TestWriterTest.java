package dev.korat.plugin.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.Origins;
import dev.korat.engine.model.Step;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import dev.korat.engine.model.Violation;
import dev.korat.engine.model.Violation.Counterexample;
import dev.korat.engine.model.Violation.Replay;
import dev.korat.plugin.Javac;
import dev.korat.plugin.TestRun;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Writes test cases, compiles them strictly as Java 8, and runs them. */
class TestWriterTest {
  private static final Path FIXTURES = Path.of("src/test/resources/writer");
  private static final Path BUILD =
      Path.of("../korat-jml/src/main/java/dev/korat/support/Build.java");
  private static final String NODE = "shapes.Shapes$Node";
  private static final String TREE = "shapes.Shapes$Tree";
  private static final String SECRET = "shapes.Shapes$Secret";

  @TempDir static Path classes;
  @TempDir Path sources;
  @TempDir Path testClasses;
  private URLClassLoader loader;

  @BeforeAll
  static void compileFixtures() throws IOException {
    Javac.compile(FIXTURES, classes, List.of(), List.of("--release", "8", "-nowarn"));
  }

  @BeforeEach
  void openLoader() throws IOException {
    loader = TestRun.loader(classes, testClasses);
  }

  @AfterEach
  void closeLoader() throws IOException {
    loader.close();
  }

  @Test
  void readsAsIfWrittenByHand() throws Exception {
    Steps tree = steps();
    Value root =
        tree.object(NODE, 2, tree.object(NODE, 1, null, null), tree.object(NODE, 3, null, null));
    Steps cycle = steps();
    Value head = cycle.object(NODE, 1, null);
    cycle.set(head, "right", cycle.object(NODE, 2, head, null));
    write(
        subject("remove", true),
        passing(
            tree.passing(tree.object(TREE, root, 3), 2),
            cycle.passing(cycle.object(TREE, head, 2), 0)));

    for (String name : List.of("Shapes_remove_KoratTest.java", "Shapes_KoratInputs.java")) {
      assertThat(sources.resolve("shapes/" + name))
          .hasSameTextualContentAs(FIXTURES.resolve(name + ".txt"));
    }
  }

  @Test
  void callsAConstructorOnlyWhereItGivesExactlyTheState() throws Exception {
    List<TestCase> cases = new ArrayList<>();
    for (Object[] object :
        new Object[][] {
          {"Pair", 1L, "one"}, {"Clamped", -1}, {"Counted", 1}, {"Square", 1, 2}, {"Ring", null}
        }) {
      Steps s = steps();
      Object[] fields = Arrays.copyOfRange(object, 1, object.length);
      cases.add(s.passing(s.object("shapes.Made$" + object[0], fields), null));
    }
    for (boolean flag : List.of(true, false)) {
      Steps s = steps();
      Value triple = s.object("shapes.Made$Triple");
      s.set(triple, "first", 2L);
      s.set(triple, "second", "two");
      s.set(triple, "flag", flag);
      cases.add(s.passing(triple, null));
    }
    assertBuildsExactly(cases);

    assertThat(sources.resolve("shapes/Shapes_take_KoratTest.java"))
        .content()
        .contains("new Made.Pair(\"one\", 1L)", "new Made.Triple(2L)", "triple(2L, \"two\", false)")
        .contains("clamped(-1)", "counted(1)", "square(1, 2)", "ring(null)");
  }

  @Test
  void showsAnyTextInACommentWithoutBreakingIt() throws Exception {
    List<TestCase> cases = new ArrayList<>();
    for (int length = 60; length < 80; length++) {
      Steps s = steps();
      String text = "x".repeat(length) + "\u20ac\\u\n*/" + RandomCases.AWKWARD_TEXT;
      cases.add(s.passing(text, s.array(int[].class, 1)));
    }
    assertBuildsExactly(cases);
  }

  @Test
  void buildsRandomGraphsExactly() throws Exception {
    assertBuildsExactly(
        LongStream.range(0, 400).mapToObj(seed -> RandomCases.of(loader, seed)).toList());
    assertThat(sources.resolve("shapes/Shapes_take_Korat2Test.java")).exists();
  }

  @Test
  void buildsDeepChainsAndLongValues() throws Exception {
    Steps chain = steps();
    Value node = chain.object(NODE, 0, null, null);
    for (int i = 1; i < 1200; i++) {
      node = chain.object(NODE, i, node, null);
    }
    Steps sparse = steps();
    Value array = sparse.array(int[].class, 100_000);
    sparse.set(array, 99_999, 1);
    assertBuildsExactly(
        List.of(chain.passing(node, null), sparse.passing(array, "\u20ac".repeat(50_000))));
  }

  @Test
  void callsLibraryMethodsByTheirOwnOverload() throws Exception {
    Steps s = steps();
    Value list = s.invoke("java.util.ArrayList", "<init>", "()V", null);
    s.invoke("java.util.List", "add", "(Ljava/lang/Object;)Z", list, 5);
    s.invoke("java.util.List", "add", "(Ljava/lang/Object;)Z", list, -1);
    s.invoke("java.util.List", "remove", "(Ljava/lang/Object;)Z", list, -1);

    Value names = s.invoke("shapes.Shapes$Names", "<init>", "()V", null);
    s.invoke("java.util.ArrayList", "add", "(Ljava/lang/Object;)Z", names, "a");
    s.invoke("java.util.List", "add", "(Ljava/lang/Object;)Z", list, names);
    s.invoke(
        "java.util.List",
        "add",
        "(Ljava/lang/Object;)Z",
        list,
        new Value.Constant("java.time.Month", "MAY"));
    Value big = s.invoke("java.math.BigInteger", "<init>", "(Ljava/lang/String;)V", null, "-12");
    assertBuildsExactly(List.of(s.passing(s.object("shapes.Shapes$Box", big, list), null)));
    assertThat(sources.resolve("shapes/Shapes_take_KoratTest.java"))
        .content()
        .contains("list.add(5);", "box(new BigInteger(\"-12\"), list)", "Month.MAY");
  }

  @Test
  void reachesPrivateMembersAndInnerClasses() throws Exception {
    Steps s = steps();
    Value secret = s.invoke(SECRET, "<init>", "(J)V", null, 4L);
    Value sum = s.invoke(SECRET, "plus", "(I)Lshapes/Shapes$Secret;", secret, 1);
    Value inner =
        s.invoke(
            "shapes.Shapes$Inner",
            "<init>",
            "(Lshapes/Shapes;C)V",
            null,
            s.object("shapes.Shapes"),
            'x');
    Value mood = new Value.Constant("shapes.Shapes$Mood", "CALM");
    assertBuildsExactly(List.of(s.passing(s.object(SECRET, 0L, sum, null, mood), inner)));
  }

  @Test
  void writesASequenceAsPlainCalls() throws Exception {
    String type = "shapes.Piles$BoundedStack";
    Steps s = steps();
    Value stack = s.invoke(type, "<init>", "()V", null);
    for (int i = 0; i < 100; i++) {
      s.invoke(type, "push", "(Ljava/lang/Comparable;)V", stack, i);
    }
    Value top = s.invoke(type, "pop", "()Ljava/lang/Comparable;", stack);
    s.invoke(type, "push", "(Ljava/lang/Comparable;)V", stack, top);
    Steps inherited = steps();
    Value tray = inherited.invoke("other.Tray", "<init>", "()V", null);
    inherited.invoke("other.Holder", "add", "(I)V", tray, 2);
    assertBuildsExactly(List.of(s.passing(stack, 1), inherited.passing(tray, 1)));

    assertThat(sources.resolve("shapes/Shapes_take_KoratTest.java"))
        .content()
        .contains(
            "take_size102_", "throws Exception", "first.push(99);", "first.push(first.pop());")
        .contains("BoundedStack().push(0).push(1) <97 more calls> .push(99).push(#1.pop())")
        .contains("first.add(2);")
        .doesNotContain("Build.");
  }

  @Test
  void chainsCallsOnTheResultsOfCalls() throws Exception {
    String type = "shapes.Piles$FrozenList";
    String plus = "(Ljava/lang/Object;)Lshapes/Piles$FrozenList;";
    List<TestCase> cases = new ArrayList<>();
    for (int length : List.of(3, 100)) {
      Steps s = steps();
      Value list = s.invoke(type, "empty", "()Lshapes/Piles$FrozenList;", null);
      for (int i = 0; i < length; i++) {
        list = s.invoke(type, "plus", plus, list, i);
      }
      cases.add(s.passing(list, list));
    }
    assertBuildsExactly(cases);

    assertThat(sources.resolve("shapes/Shapes_take_KoratTest.java"))
        .content()
        .contains("take_size3_", "take_size100_", "first = list.plus(0).plus(1).plus(2);")
        .contains("FrozenList.empty().plus(0).plus(1) <96 more calls> .plus(98).plus(99)");
  }

  @Test
  void keepsTheOrderOfEffectsAndRestoresStatics() throws Exception {
    Steps calls = steps();
    calls.add(new Step.SetStatic("shapes.Shapes", "counter", "I", Steps.value(20)));
    Value first = calls.invoke("shapes.Shapes", "next", "()I", null);
    Value second = calls.invoke("shapes.Shapes", "next", "()I", null);
    Steps late = steps();
    Value node = late.object(NODE);
    Value list =
        late.invoke(
            "java.util.Collections",
            "singletonList",
            "(Ljava/lang/Object;)Ljava/util/List;",
            null,
            node);
    late.set(node, "key", 3);
    assertBuildsExactly(List.of(calls.passing(second, first), late.passing(list, null)));
  }

  @Test
  void failsEveryCounterexampleAndDisablesAnUntestedTarget() throws Exception {
    Steps s = steps();
    Value tree = s.object(TREE, null, 0);
    String text = RandomCases.AWKWARD_TEXT;
    List<Counterexample> removals =
        List.of(
            new Counterexample(s.passing(tree, -1), "unused", Replay.FAILS),
            new Counterexample(s.passing(tree, 1), "not reproducible", Replay.FAILS),
            new Counterexample(s.passing(tree, 2), "no test", Replay.UNSAFE));
    Counterexample hang =
        new Counterexample(steps().passing(Integer.MAX_VALUE), text, Replay.HANGS);
    write(
        Map.entry(
            subject("remove", true),
            violated(text, removals)
                .with(
                    new Origins(
                        List.of(), Map.of(s.passing(tree, -1), "Calls: " + text), Map.of()))),
        Map.entry(subject("block", false), violated("", List.of(hang))),
        Map.entry(subject("take", false), TargetResult.untested("no input: " + text)));

    TestRun run = run();
    assertThat(sources.resolve("shapes/Shapes_KoratCounterexampleTest.java"))
        .content()
        .containsOnlyOnce("// Calls: ");
    assertThat(run.passed()).isEmpty();
    assertThat(run.failures().values())
        .satisfiesExactlyInAnyOrder(
            message -> assertThat(message).endsWith("negative key"),
            message -> assertThat(message).contains("shapes.Shapes is unchanged"),
            message -> assertThat(message).endsWith(text));
    assertThat(run.disabled()).containsExactly(Map.entry("take_untested()", "no input: " + text));
  }

  private void assertBuildsExactly(List<TestCase> cases) throws Exception {
    write(subject("take", false), passing(cases.toArray(TestCase[]::new)));
    assertThat(run().failures()).isEmpty();
    Field counter = loader.loadClass("shapes.Shapes").getField("counter");
    assertThat(counter.get(null)).isEqualTo(7);

    List<String> built = new ArrayList<>();
    for (Object seen :
        (List<?>) loader.loadClass("shapes.ShapesContract").getField("SEEN").get(null)) {
      built.add(Interpreter.canonical((Object[]) seen));
    }
    List<String> meant = new ArrayList<>();
    for (TestCase test : cases) {
      List<Object> inputs = new Interpreter(loader).inputs(test);
      inputs.add(counter.get(null));
      meant.add(Interpreter.canonical(inputs.toArray()));
      counter.set(null, 7);
    }
    assertThat(built).containsExactlyInAnyOrderElementsOf(meant);
  }

  private void write(Subject subject, TargetResult result) throws IOException {
    write(Map.entry(subject, result));
  }

  @SafeVarargs
  private void write(Map.Entry<Subject, TargetResult>... targets) throws IOException {
    SourceFolder folder = new SourceFolder(sources, testClasses, StandardCharsets.UTF_8);
    for (String file : List.of("Build.java", "TimeLimit.java", "Mute.java")) {
      folder.write("dev/korat/support/" + file, Files.readString(BUILD.resolveSibling(file)));
    }
    try (ClassFiles files = new ClassFiles(List.of(classes))) {
      TestWriter writer = new TestWriter(Framework.JUPITER, files, folder, "_KoratCounterexample");
      for (Map.Entry<Subject, TargetResult> target : targets) {
        writer.add(target.getKey(), target.getValue(), test -> false);
      }
      writer.finish();
    }
  }

  private TestRun run() throws Exception {
    List<Path> classpath =
        Stream.concat(Stream.of(classes), Javac.ownClasspath().stream()).toList();
    Javac.compile(sources, testClasses, classpath, Javac.STRICT_JAVA_8);
    return TestRun.of(testClasses, loader);
  }

  private Steps steps() {
    return new Steps(loader);
  }

  private static Subject subject(String method, boolean hasReceiver) {
    return new Subject(
        "shapes.Shapes",
        "shapes.Shapes",
        "shapes.ShapesContract",
        method,
        hasReceiver ? List.of("this", "key") : List.of("first", "second"),
        false);
  }

  private static TargetResult passing(TestCase... tests) {
    return result(List.of(tests), List.of());
  }

  private static TargetResult violated(String clause, List<Counterexample> examples) {
    return result(List.of(), List.of(new Violation("postcondition", clause, "", 1, examples)));
  }

  private static TargetResult result(List<TestCase> tests, List<Violation> violations) {
    TargetResult.Counts counts = new TargetResult.Counts(0, 0, 0, 0, 0, 0);
    return new TargetResult(
        null, 1, true, counts, tests, violations, List.of(), List.of(), 0, false, Evidence.NONE);
  }
}
