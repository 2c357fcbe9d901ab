package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Assembly;
import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.InTurn;
import dev.korat.engine.finitization.Operation;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Repertoire;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Paths;
import dev.korat.engine.hook.Stop;
import dev.korat.engine.model.Value;
import dev.korat.engine.oracle.Messages;
import dev.korat.engine.search.Fingerprints;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes one call in one state. It keeps the objects of the last state, and gets back to that by
 * undoing the call where it can, and else by running the state's sequence again.
 */
final class Machine {
  private static final long STEPS = 100_000;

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

  private final Repertoire repertoire;
  private final Monitor monitor;
  private final Paths paths;
  private final Runnable rollBack;
  private final Set<Class<?>> heldTypes = new HashSet<>();
  private Image image;
  private Image nextImage;
  private Assembly assembly = new Assembly();
  private @Nullable State current;
  private @Nullable Object subject;
  private @Nullable State next;
  private @Nullable Object nextSubject;
  private boolean changed;
  private @Nullable Object result;
  private @Nullable Throwable failure;
  private int stops;
  private long unseen;

  Machine(Repertoire repertoire, Monitor monitor, Paths paths, Runnable rollBack) {
    this.repertoire = repertoire;
    this.monitor = monitor;
    this.paths = paths;
    this.rollBack = rollBack;
    Map<Class<?>, Layout> layouts = new HashMap<>();
    this.image = new Image(repertoire::holdsData, layouts);
    this.nextImage = new Image(repertoire::holdsData, layouts);
    repertoire.operations().stream()
        .flatMap(operation -> operation.types().stream())
        .filter(
            type ->
                !type.getName().startsWith("java")
                    && !type.isPrimitive()
                    && !type.isArray()
                    && !type.isEnum()
                    && !type.isRecord())
        .filter(type -> !type.isAssignableFrom(repertoire.type().raw()))
        .forEach(heldTypes::add);
  }

  Ending run(State state, Call call) {
    monitor.begin(2 * STEPS);
    if (!goTo(state)) {
      return Ending.ILLEGAL;
    }
    monitor.begin(stops < MOST_PATIENT_CALLS ? STEPS : STEPS / 10);
    @Nullable Object[] operands = new Object[call.operands().size()];
    Arrays.setAll(operands, i -> assembly.valueOf(call.operands().get(i)));
    if (assembly.isRefused() || !call.operation().call().admits(operands) || monitor.isStopped()) {
      current = assembly.isRefused() ? null : current;
      return Ending.ILLEGAL;
    }
    Ending ending = invoke(call.operation(), operands);
    changed = true;
    if (ending == Ending.RETURNED) {
      long steps = monitor.callSteps();
      monitor.begin(STEPS);
      next = successor(state, call, steps);
    }
    return ending;
  }

  /** The state of an object that needs no call. */
  State stateOf(Constant constant) {
    monitor.begin(STEPS);
    current = null;
    long hash = image.of(constant.reference()).exact();
    return new State(constant, 0, hash, hash, image.shape(), List.of(), null, 0, 0);
  }

  /** The state after the last call; null if it did not return, or changed nothing. */
  @Nullable State next() {
    return next;
  }

  /** Whether the last call, which did not return, is seen to have changed its object. */
  boolean hasLeftChange() {
    monitor.begin(STEPS);
    look(nextImage, subject);
    return !nextImage.isOpaque() && nextImage.exact() != image.exact();
  }

  /** What the last call that failed has thrown. */
  Throwable failure() {
    return Objects.requireNonNull(failure);
  }

  @SuppressWarnings("ReferenceEquality") // Equal states have objects of their own.
  private boolean goTo(State state) {
    State reached = current == null ? null : next;
    next = null;
    if (state == reached) {
      Image spare = image;
      image = nextImage;
      nextImage = spare;
      subject = nextSubject;
      assembly.put(state.calls(), Objects.requireNonNull(subject));
    } else if (state != current || state == State.NOTHING || (changed && !image.restore())) {
      rollBack.run();
      assembly = new Assembly();
      subject = assembly.valueOf(state.calls());
      if (assembly.isRefused() || monitor.isStopped()) {
        current = null;
        return false;
      }
      look(image, subject);
    }
    current = state;
    changed = false;
    return true;
  }

  private void look(Image into, @Nullable Object object) {
    monitor.charge(into.of(object).size());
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

  @SuppressWarnings("ReferenceEquality") // The user's equals must not run here.
  private @Nullable State successor(State state, Call call, long steps) {
    Operation operation = call.operation();
    boolean made =
        result != null
            && result != subject
            && result.getClass() == repertoire.type().raw()
            && operation.resultType() == result.getClass();
    if (operation.self() >= 0 && !(made && Modifier.isStatic(operation.member().getModifiers()))) {
      look(nextImage, subject);
      boolean holds = isNewlyHeld(state, operation);
      changed = nextImage.isOpaque() || nextImage.exact() != image.exact();
      if (changed || holds) {
        Part part = call.asPart(holds);
        if (holds) {
          assembly.put(part, Objects.requireNonNull(result));
        }
        nextSubject = subject;
        return state(
            state,
            call,
            repertoire.link(InTurn.Gives.SAME, state.calls(), part),
            holds ? part : null,
            steps);
      }
    }
    if (!made) {
      return null;
    }
    look(nextImage, result);
    nextSubject = result;
    Part part = call.asPart(true);
    return state(
        state,
        call,
        operation.self() < 0 ? part : repertoire.link(InTurn.Gives.RESULT, state.calls(), part),
        null,
        steps);
  }

  /** Whether the result is a part of the state, such as a node, that some operation takes. */
  @SuppressWarnings("ReferenceEquality") // The user's equals must not run here.
  private boolean isNewlyHeld(State state, Operation operation) {
    return heldTypes.contains(operation.resultType())
        && nextImage.numberOf(result) > 0
        && state.held().stream().noneMatch(held -> assembly.valueOf(held) == result);
  }

  private State state(State before, Call call, Part calls, @Nullable Part newlyHeld, long steps) {
    List<Part> held = new ArrayList<>(before.held());
    if (newlyHeld != null) {
      held.add(newlyHeld);
    }
    held.removeIf(each -> nextImage.numberOf(assembly.valueOf(each)) < 0);
    long holdings = 0;
    for (Part each : held) {
      holdings += Fingerprints.mix(1, nextImage.numberOf(assembly.valueOf(each)));
    }
    State.Used used = before.used();
    for (Choice operand : call.operands()) {
      if (operand instanceof Constant constant && constant.value() instanceof Value.Literal) {
        used = new State.Used(constant, used, used == null ? 1 : used.count() + 1);
      }
    }
    long heap = nextImage.isOpaque() ? Fingerprints.mix(0, ++unseen) : nextImage.exact();
    return new State(
        calls,
        before.length() + 1,
        heap + holdings,
        heap,
        nextImage.shape() + held.size(),
        held.isEmpty() ? List.of() : held,
        used,
        Math.max(before.magnitude(), call.magnitude(before)),
        before.steps() + steps);
  }
}
