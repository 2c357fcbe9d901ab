package dev.korat.engine.worker;

import dev.korat.engine.explore.Watchdog;
import dev.korat.engine.finitization.Recipe;
import dev.korat.engine.finitization.Repertoire;
import dev.korat.engine.finitization.ResolvedType;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.Question;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.sequence.Passes;
import dev.korat.engine.sequence.Reached;
import dev.korat.engine.sequence.Walk;
import dev.korat.engine.spec.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Walks each class once, in a sandbox of its own, for all the targets that need its objects. */
final class Walks {
  /** Targets come class by class, and a walk holds on to all that it has found. */
  private static final int MOST_KEPT = 12;

  /** A member that halts a walk is barred from the next, but not for ever. */
  private static final int MOST_ATTEMPTS = 12;

  /** What a walk has found, what that rests on, and whether another would end alike. */
  record Done(Reached reached, Set<Question> questions, boolean repeatable) {}

  private record Key(String type, Passes.Budget budget) {}

  private final Loaded code;
  private final Map<Key, FutureTask<Done>> walks = new LinkedHashMap<>(MOST_KEPT, 0.75f, true);

  Walks(Loaded code) {
    this.code = code;
  }

  /** The type may be of any sandbox. */
  Done of(ResolvedType type, Passes.Budget budget) {
    FutureTask<Done> walk = taskFor(type, budget);
    walk.run();
    try {
      return walk.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  private synchronized FutureTask<Done> taskFor(ResolvedType type, Passes.Budget budget) {
    FutureTask<Done> walk =
        walks.computeIfAbsent(
            new Key(type.name(), budget), key -> new FutureTask<>(() -> walk(type, budget)));
    if (walks.size() > MOST_KEPT) {
      walks.remove(walks.keySet().iterator().next());
    }
    return walk;
  }

  private Done walk(ResolvedType type, Passes.Budget budget) throws InterruptedException {
    Set<Question> questions = ConcurrentHashMap.newKeySet();
    Set<String> barred = new HashSet<>();
    List<Reached.Pick> halting = new ArrayList<>();
    List<String> halts = new ArrayList<>();
    boolean repeatable = true;
    Reached reached = null;
    while (reached == null) {
      Sandbox sandbox = code.newTracedSandbox();
      TargetSpec standIn = standIn(type.raw().getName());
      Watchdog watchdog = new Watchdog(sandbox, standIn);
      Tracers tracers = new Tracers(code, standIn);
      AtomicReference<Walk> begun = new AtomicReference<>();
      Callable<Reached> passes =
          () -> {
            Repertoire repertoire =
                code.repertoire(sandbox, type.in(sandbox::type), List.of(), questions::add);
            Walk walk = new Walk(repertoire, sandbox, barred);
            begun.set(walk);
            return Passes.run(walk, budget, tracers, halting, halts);
          };
      reached = new Watched<>(watchdog, passes).await(() -> false);
      questions.addAll(sandbox.questions());
      questions.addAll(tracers.questions());
      repeatable &= watchdog.isRepeatable();
      if (reached == null) {
        Reached.Pick last =
            begun.get() == null ? null : Objects.requireNonNull(begun.get()).underWay();
        halts.add(sentenceOn(last, sandbox));
        if (last == null || !barred.add(last.member()) || halts.size() == MOST_ATTEMPTS) {
          reached = Reached.nothing(halts);
        } else if (last.small()) {
          halting.add(last);
        }
      }
      watchdog.dismiss();
    }
    return new Done(reached, questions, repeatable);
  }

  private static String sentenceOn(Reached.@Nullable Pick call, Sandbox sandbox) {
    String what = Objects.requireNonNull(sandbox.monitor().halted()).cause().words();
    return call == null
        ? "a static initialiser " + what
        : Names.signature(((Recipe) call.call().shape()).maker()) + ": it " + what;
  }

  /** Side effects are allowed only if they are for every target of the class. */
  private TargetSpec standIn(String className) {
    List<TargetSpec> contracts = code.api(className).contracts();
    boolean sideEffects =
        !contracts.isEmpty() && contracts.stream().allMatch(TargetSpec::sideEffects);
    return new TargetSpec(
        0,
        className,
        className,
        "",
        "()V",
        "",
        "",
        List.of(),
        List.of(),
        0,
        new Bounds(null, 0, 0),
        sideEffects,
        false);
  }
}
