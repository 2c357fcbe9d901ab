package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Operation;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Paths;
import dev.korat.engine.hook.Stop;
import dev.korat.engine.oracle.Messages;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes one call in one state, through its contract if it has one. */
final class Machine {
  static final long STEPS = 100_000;

  /** After so many calls have passed their steps, the others get fewer. */
  private static final int MOST_PATIENT_CALLS = 30;

  /** What came of a call. */
  enum Ending {
    ILLEGAL,
    RETURNED,
    /** It threw what its contract allows. */
    THREW,
    FAILED,
    STOPPED
  }

  private final Scene scene;
  private final Monitor monitor;
  private final Paths paths;
  private @Nullable Object result;
  private @Nullable Throwable failure;
  private int stops;

  Machine(Scene scene, Monitor monitor, Paths paths) {
    this.scene = scene;
    this.monitor = monitor;
    this.paths = paths;
  }

  /** The scene then has the next state, if there is one. */
  Ending run(State state, Call call) {
    if (!scene.goTo(state)) {
      return Ending.ILLEGAL;
    }
    monitor.begin(stops < MOST_PATIENT_CALLS ? STEPS : STEPS / 10);
    @Nullable Object[] operands = scene.operandsOf(call);
    if (operands == null || !call.operation().call().admits(operands) || monitor.isStopped()) {
      return Ending.ILLEGAL;
    }
    scene.disturb();
    Ending ending = invoke(call.operation(), operands);
    boolean allowed = ending == Ending.THREW && call.operation().check() != null;
    if ((ending == Ending.RETURNED || allowed) && !call.mayNestItself(state)) {
      scene.advance(state, call, result, allowed);
    }
    return ending;
  }

  /** What the last call that failed has thrown. */
  Throwable failure() {
    return Objects.requireNonNull(failure);
  }

  private Ending invoke(Operation operation, @Nullable Object[] operands) {
    paths.startRun();
    monitor.coverage.startRun();
    monitor.thrown = null;
    Method check = operation.check();
    Throwable thrown = null;
    try {
      result = check != null ? check.invoke(null, operands) : unchecked(operation, operands);
    } catch (InvocationTargetException e) {
      thrown = e.getCause();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot call " + operation.member(), e);
    } catch (Stop | IllegalArgumentException e) {
      thrown = e;
    }
    monitor.recording = false;
    Thread.interrupted(); // A flag that the code has left set is not for the next call.
    failure = thrown;
    if (monitor.isStopped()) {
      stops++;
      return Ending.STOPPED;
    }
    return thrown == null
        ? (monitor.thrown == null ? Ending.RETURNED : Ending.THREW)
        : endingOf(operation, thrown);
  }

  private @Nullable Object unchecked(Operation operation, @Nullable Object[] operands)
      throws ReflectiveOperationException {
    monitor.calling();
    try {
      return operation.call().make(operands);
    } finally {
      monitor.returned();
    }
  }

  private static Ending endingOf(Operation operation, Throwable thrown) {
    if (operation.check() != null) {
      return Messages.isViolation(thrown) ? Ending.FAILED : Ending.ILLEGAL;
    }
    boolean suspect = thrown instanceof NullPointerException || !(thrown instanceof Exception);
    return suspect && operation.general() ? Ending.FAILED : Ending.THREW;
  }
}
