package dev.korat.engine.concolic;

import dev.korat.engine.finitization.Part;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Stop;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Api;
import dev.korat.engine.model.Step;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import dev.korat.engine.replay.Replay;
import dev.korat.engine.spec.Names;
import dev.korat.engine.symbolic.Memory;
import dev.korat.engine.symbolic.Tracker;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs inputs in a sandbox whose code is shadowed. No watchdog looks at that sandbox, so it must be
 * given only what has just been run to its end in another.
 */
public final class Tracer {
  private static final long STEPS = 200_000;
  private static final long STEPS_PER_QUERY = 3_000;

  /** An input that is not valid may have a cycle that its invariant goes round. */
  private static final long STEPS_OF_INVALID_INPUT = 5_000;

  private final Sandbox sandbox;
  private final Monitor monitor;
  private final Function<String, Api> apis;
  private final Map<TargetSpec.Assumption, Method> methods = new HashMap<>();
  private @Nullable String failure;

  /** Takes the API of each class, for the preconditions of the calls that build an input. */
  public Tracer(Sandbox sandbox, Function<String, Api> apis) {
    this.sandbox = sandbox;
    this.monitor = sandbox.monitor();
    this.apis = apis;
    monitor.cautious = true;
  }

  /**
   * Runs the assumptions of a target, and if the input is said to be valid, its check.
   *
   * @param expected the trail that the run should come by
   */
  public Trace ofTarget(TargetSpec target, Part roots, boolean valid, long expected) {
    return new Run(roots, expected)
        .trace(
            Set.of(),
            valid ? STEPS : STEPS_OF_INVALID_INPUT,
            (run, inputs) -> {
              if (run.meets(target.assumptions(), inputs) && valid) {
                run.invoke(
                    sandbox.method(target.contractClass(), target.checkMethod(), inputs.length),
                    inputs);
              }
            });
  }

  /**
   * Makes a call after all that lead to it, and then puts the static state of some classes back.
   */
  public Trace ofCall(Part call, Set<Class<?>> kept) {
    return new Run(call, 0).trace(kept, STEPS, (run, inputs) -> {});
  }

  /** Whether it may go on, in a search that has so many queries. */
  public boolean hasBudget(long queries) {
    return !isHalted() && monitor.spent() < queries * STEPS_PER_QUERY;
  }

  /** Whether the code has done something after which no more of it may run. */
  public boolean isHalted() {
    return failure != null;
  }

  /** Why it is halted; null if it is not. */
  public @Nullable String failure() {
    return failure;
  }

  private interface Ending {
    void run(Run run, @Nullable Object[] inputs) throws ReflectiveOperationException;
  }

  private final class Run implements Replay.Witness {
    private final Tracker tracker;
    private final Variables variables;
    private final List<@Nullable Object> last = new ArrayList<>();
    private int lastCall;

    Run(Part input, long expected) {
      this.tracker = new Tracker(expected);
      this.variables = new Variables(input, tracker);
    }

    Trace trace(Set<Class<?>> kept, long steps, Ending ending) {
      List<Step> all = new ArrayList<>();
      kept.forEach(type -> all.add(new Step.KeepStatics(type.getName())));
      all.addAll(variables.test().steps());
      Replay replay = new Replay(sandbox, this);
      boolean whole = false;
      try {
        monitor.begin(steps);
        monitor.tracker = tracker;
        try {
          ending.run(this, replay.inputs(new TestCase(all, variables.test().inputs())).toArray());
        } catch (InvocationTargetException thrown) {
          // The contract makes a violation of whatever the call throws.
          Throwable cause = thrown.getCause();
          if (cause != null
              && (cause instanceof VerifyError ? cause : cause.getCause())
                  instanceof VerifyError unshadowable) {
            throw unshadowable;
          }
        }
        whole = !monitor.isStopped();
        monitor.tracker = null;
        monitor.begin(STEPS);
        replay.restoreStatics();
      } catch (ReflectiveOperationException | LinkageError | IllegalArgumentException | Stop e) {
        failure =
            failure == null
                ? "its run could not be followed: " + e.toString().lines().findFirst().orElse("")
                : failure;
      }
      return new Trace(variables, tracker, lastCall, last, whole);
    }

    boolean meets(List<TargetSpec.Assumption> assumptions, @Nullable Object[] inputs)
        throws ReflectiveOperationException {
      for (TargetSpec.Assumption assumption : assumptions) {
        @Nullable Object[] arguments = assumption.argumentsAmong(inputs);
        if (!Boolean.TRUE.equals(
            invoke(methods.computeIfAbsent(assumption, sandbox::method), arguments))) {
          return false;
        }
      }
      return true;
    }

    @Nullable Object invoke(Method method, @Nullable Object[] operands)
        throws ReflectiveOperationException {
      method.trySetAccessible();
      tracker.calling(Names.key(method), operands);
      return Modifier.isStatic(method.getModifiers())
          ? method.invoke(null, operands)
          : method.invoke(operands[0], Arrays.copyOfRange(operands, 1, operands.length));
    }

    @Override
    public Object literal(Value literal, Object value) {
      return variables.attach(literal, value);
    }

    @Override
    public void made(Value result, Object array) {
      variables.attachLength(result, array);
    }

    @Override
    public void stored(@Nullable Object holder, Object key, @Nullable Object value) {
      tracker.memory.put(
          holder == null ? Memory.STATICS : holder, key, tracker.memory.numberOf(value));
    }

    @Override
    public void calling(Step.Invoke call, @Nullable Object[] operands)
        throws ReflectiveOperationException {
      lastCall = tracker.decisions.conditions().size();
      last.clear();
      Collections.addAll(last, operands);
      String key = call.name() + call.descriptor();
      for (TargetSpec contract : apis.apply(call.owner()).contracts()) {
        if (contract.member().equals(key)
            && !meets(
                contract.assumptions().stream()
                    .filter(TargetSpec.Assumption::isPrecondition)
                    .toList(),
                operands)) {
          throw new InvocationTargetException(null, "its precondition does not hold");
        }
      }
      // A constructor's shadow has a place for the new object.
      List<@Nullable Object> passed = new ArrayList<>(last);
      if (call.name().equals("<init>")) {
        passed.add(0, null);
      }
      tracker.calling(key, passed.toArray());
    }

    @Override
    public void returned(@Nullable Object result) {
      last.add(result);
    }
  }
}
