package dev.korat.engine;

import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Roots;
import dev.korat.engine.finitization.Shape;
import dev.korat.engine.instrument.Program;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Parts;
import dev.korat.engine.search.Search;
import dev.korat.engine.search.TestCases;
import dev.korat.engine.search.Validity;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sandbox over the test classes, in which finitizations are written by hand. */
public final class Bench {
  public static final Path CLASSES = Path.of("target", "test-classes");
  private static final Program PROGRAM =
      new Program(Path.of("target", "none"), List.of(CLASSES), List.of()).open();

  private static final ModuleCode CODE = new ModuleCode(CLASSES);

  public final Sandbox sandbox = PROGRAM.newSandbox();

  /** Whether the next search resumes its predicates. */
  public boolean resuming;

  public Validity validity;
  private Candidate candidate;

  public Class<?> load(Class<?> plain) {
    return sandbox.type(plain.getName());
  }

  public ClassShape objects(Class<?> plain, int count) {
    return new ClassShape(load(plain)).withCount(scope -> count);
  }

  public static void set(ClassShape shape, String field, Domain domain) {
    shape.with(
        ClassShape.fieldsOf(shape.type()).stream()
            .filter(f -> f.getName().equals(field))
            .findFirst()
            .orElseThrow(),
        domain);
  }

  public static Domain ints(int min, int max) {
    return new Domain("ints")
        .add(IntStream.rangeClosed(min, max).mapToObj(i -> Constant.of(i, 0)).toList());
  }

  public static Domain nullOr(Shape shape) {
    return new Domain("references").allowNull().add(shape);
  }

  /**
   * A search for the objects that the predicates, named with spaces between, accept, with arrays up
   * to the given length.
   */
  public Search search(ClassShape root, String predicate, int maxLength) {
    link(root.type(), predicate);
    Roots roots = new Roots(List.of(new Domain("this").add(root)));
    candidate = new Candidate(roots, Extent.of(maxLength), sandbox.monitor());
    return new Search(candidate, validity, sandbox.monitor());
  }

  /** Sets {@link #validity} for the predicates. */
  public void link(Class<?> type, String predicate) {
    List<TargetSpec.Assumption> assumptions =
        Stream.of(predicate.split(" ", -1))
            .map(name -> new TargetSpec.Assumption(type.getName(), name, List.of(0), name, false))
            .toList();
    validity = new Validity(sandbox.link(assumptions, null), assumptions.size(), sandbox.monitor());
    if (resuming) {
      validity.resume(
          sandbox.resumable(assumptions, CODE::subtypes, false),
          Collections.nCopies(assumptions.size(), List.of(0)),
          false);
    }
  }

  /** The structure that the last search stands at, without the writes of its predicate. */
  public Object current() {
    candidate.complete();
    return candidate.begin(Long.MAX_VALUE / 2).reference(0);
  }

  /** The same, taken without touching the candidate. */
  public TestCase testCase() {
    return TestCases.of(Parts.capture(candidate));
  }

  public static long count(Search search) {
    long count = 0;
    while (search.next()) {
      count++;
    }
    return count;
  }
}
