package dev.korat.engine;

import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Roots;
import dev.korat.engine.finitization.Shape;
import dev.korat.engine.instrument.Program;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Search;
import dev.korat.engine.search.Validity;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** A sandbox over the test classes, in which finitizations are written by hand. */
public final class Bench {
  public static final Path CLASSES = Path.of("target", "test-classes");
  private static final Program PROGRAM =
      new Program(Path.of("target", "none"), List.of(CLASSES), List.of());

  public final Sandbox sandbox = PROGRAM.newSandbox();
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

  /** A search for the objects that the predicate accepts, with arrays up to the given length. */
  public Search search(ClassShape root, String predicate, int maxLength) {
    var assumption =
        new TargetSpec.Assumption(root.type().getName(), predicate, List.of(0), predicate);
    Validity validity = new Validity(sandbox.link(List.of(assumption), null), 1, sandbox.monitor());
    Roots roots = new Roots(List.of(new Domain("this").add(root)));
    candidate = new Candidate(roots, Extent.of(maxLength), sandbox.monitor());
    return new Search(candidate, validity, sandbox.monitor());
  }

  /** The structure that the last search stands at. */
  public Object current() {
    return candidate.begin(Long.MAX_VALUE / 2).reference(0);
  }

  public static long count(Search search) {
    long count = 0;
    while (search.next()) {
      count++;
    }
    return count;
  }
}
