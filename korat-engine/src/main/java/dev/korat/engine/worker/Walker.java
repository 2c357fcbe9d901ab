package dev.korat.engine.worker;

import dev.korat.engine.analysis.MethodId;
import dev.korat.engine.finitization.Repertoire;
import dev.korat.engine.finitization.ResolvedType;
import dev.korat.engine.finitization.Sequences;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Api;
import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.Question;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.Way;
import dev.korat.engine.sequence.Passes;
import dev.korat.engine.sequence.Reached;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives the inference of one search the walks that it asks for, and notes what they rest on. */
final class Walker implements Sequences {
  /** A class that is built field by field has been searched well already, and gets a short walk. */
  private static final int SHARE_OF_CROSS_CHECK = 12;

  private final Loaded code;
  private final Sandbox sandbox;
  private final Consumer<Question> listener;
  private final Passes.Budget budget;

  /** A class that is built through its API whatever else speaks against it. */
  private final @Nullable String byCalls;

  private volatile boolean repeatable = true;

  private Walker(
      Loaded code,
      Sandbox sandbox,
      Consumer<Question> listener,
      Passes.Budget budget,
      @Nullable String byCalls) {
    this.code = code;
    this.sandbox = sandbox;
    this.listener = listener;
    this.budget = budget;
    this.byCalls = byCalls;
  }

  static Walker of(Loaded code, Sandbox sandbox, Bounds bounds, Consumer<Question> listener) {
    return new Walker(
        code,
        sandbox,
        listener,
        new Passes.Budget(bounds.scope(), bounds.maxInputs(), bounds.scope() == null),
        null);
  }

  /** The same, but for a class that has to be built by calls. */
  Walker calling(String className) {
    return new Walker(code, sandbox, listener, budget, className);
  }

  static Walker crossChecking(
      Loaded code, Sandbox sandbox, TargetSpec target, Consumer<Question> listener) {
    var budget = new Passes.Budget(null, target.bounds().maxInputs() / SHARE_OF_CROSS_CHECK, false);
    return new Walker(code, sandbox, listener, budget, target.className());
  }

  @Override
  public @Nullable Way way(String className) {
    return className.equals(byCalls) ? Way.CALLS : code.way(className);
  }

  @Override
  public String reason(String className) {
    return className.equals(byCalls)
        ? "its fields cannot be built"
        : Sequences.super.reason(className);
  }

  @Override
  public Api api(String className) {
    listener.accept(Question.on(Question.Kind.API, className.replace('.', '/')));
    return code.api(className);
  }

  @Override
  public Reachable reachable(ResolvedType type, List<MethodId> users) {
    Reached reached = walk(type);
    Repertoire repertoire = code.repertoire(sandbox, type, users, listener);
    return new Reachable(repertoire, reached.in(repertoire));
  }

  Reached walk(ResolvedType type) {
    Walks.Done done = code.walks.of(type, budget);
    done.questions().forEach(listener);
    repeatable &= done.repeatable();
    return done.reached();
  }

  /** False if the clock or the memory has had a say in a walk. */
  boolean isRepeatable() {
    return repeatable;
  }
}
