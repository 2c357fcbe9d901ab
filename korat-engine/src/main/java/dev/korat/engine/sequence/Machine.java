package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Assembly;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.InTurn;
import dev.korat.engine.finitization.Operation;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Repertoire;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Paths;
import dev.korat.engine.hook.Stop;
import dev.korat.engine.oracle.Messages;
import dev.korat.engine.search.Fingerprints;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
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
  final Holdings holdings;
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
    this.holdings = new Holdings(repertoire);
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
    boolean allowed = ending == Ending.THREW && call.operation().check() != null;
    if ((ending == Ending.RETURNED || allowed) && !call.mayNestItself(state)) {
      long steps = monitor.callSteps();
      monitor.begin(STEPS);
      result = allowed ? null : result;
      next = successor(state, call, allowed, steps);
    }
    return ending;
  }

  /** The state in which a held object of the class takes the place of the sequence's own. */
  @Nullable State turn(State state, Held other) {
    monitor.begin(2 * STEPS);
    if (!goTo(state)) {
      return null;
    }
    monitor.begin(STEPS);
    List<Held> held = new ArrayList<>(state.held());
    held.remove(other);
    nextSubject = Objects.requireNonNull(assembly.valueOf(other.source()));
    leave(state, nextSubject, held);
    look(nextImage, nextSubject, List.of());
    Part calls = repertoire.link(InTurn.Gives.EARLIER_RESULT, state.calls(), other.source());
    next = stateAfter(state, calls, held, true);
    return next;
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
    look(nextImage, subject, Objects.requireNonNull(current).held());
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
      look(image, subject, state.held());
    }
    current = state;
    changed = false;
    return true;
  }

  private void look(Image into, @Nullable Object object, List<Held> held) {
    into.of(object);
    for (Held each : held) {
      if (each.loose()) {
        into.add(assembly.valueOf(each.source()));
      }
    }
    monitor.charge(into.size());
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
  private @Nullable State successor(State state, Call call, boolean threw, long steps) {
    Operation operation = call.operation();
    boolean made =
        result != null
            && result != subject
            && result.getClass() == repertoire.type().raw()
            && !operation.isAside()
            // An element of a container may be of the container's class.
            && (operation.resultType() != Object.class
                || operation.member().getName().equals("clone"));
    if (!operation.isMaker() && !(made && Modifier.isStatic(operation.member().getModifiers()))) {
      look(nextImage, subject, state.held());
      changed = nextImage.isOpaque() || nextImage.exact() != image.exact();
      State same = changed || !made ? withSameSubject(state, call, threw) : null;
      if (same != null) {
        return same.counting(state, call, result, steps);
      }
    }
    return made ? withResult(state, call).counting(state, call, result, steps) : null;
  }

  /** Null if the call has changed nothing, and has given the caller nothing to keep. */
  private @Nullable State withSameSubject(State state, Call call, boolean threw) {
    Operation operation = call.operation();
    boolean holds =
        result != null
            && !operation.isAside()
            && holdings.keepsResult(operation.resultType(), result, image, nextImage)
            && isNew(result, state, call);
    if (!changed && !holds) {
      return null;
    }
    Part part = threw ? call.as(operation.attempt()) : call.asPart(holds);
    List<Held> held = withArguments(state, call);
    if (holds) {
      assembly.put(part, Objects.requireNonNull(result));
      held.add(new Held(part, result.getClass(), false, false));
    }
    nextSubject = subject;
    Part calls = repertoire.link(InTurn.Gives.SAME, state.calls(), part);
    return stateAfter(state, calls, held, changed && !operation.isAside());
  }

  private State withResult(State state, Call call) {
    look(nextImage, result, List.of());
    List<Held> held = withArguments(state, call);
    Part calls = call.asPart(true);
    if (!call.operation().isMaker()) {
      calls = repertoire.link(InTurn.Gives.RESULT, state.calls(), calls);
      held.removeIf(
          each -> isSame(assembly.valueOf(each.source()), Objects.requireNonNull(result)));
      leave(state, Objects.requireNonNull(result), held);
    }
    nextSubject = result;
    return stateAfter(state, calls, held, true);
  }

  /** Keeps the object that a sequence leaves, unless it goes on with a node of that. */
  private void leave(State state, Object successor, List<Held> held) {
    if (image.placeOf(successor) < 0 && holdings.wantsSharing()) {
      held.add(new Held(state.calls(), repertoire.type().raw(), false, false));
    }
  }

  /** What the caller has held so far, and the new arguments that it keeps. */
  private List<Held> withArguments(State state, Call call) {
    List<Held> held = new ArrayList<>(state.held());
    for (int i = 0; i < call.operands().size(); i++) {
      if (call.operands().get(i) instanceof Part part && !state.has(part)) {
        Object argument = Objects.requireNonNull(assembly.valueOf(part));
        if (holdings.keepsArgument(call.operation().types().get(i), argument, nextImage)) {
          held.add(new Held(part, argument.getClass(), true, false));
        }
      }
    }
    return held;
  }

  private boolean isNew(Object object, State state, Call call) {
    return Stream.concat(state.held().stream().map(Held::source), call.operands().stream())
        .noneMatch(known -> isSame(assembly.valueOf(known), object));
  }

  @SuppressWarnings("ReferenceEquality") // The user's equals must not run here.
  private boolean isSame(@Nullable Object known, Object object) {
    return known == object || (nextImage.isValue(object) && object.equals(known));
  }

  /** The state of which the next image begins with the object. It is not one call longer yet. */
  private State stateAfter(State before, Part calls, List<Held> all, boolean disturbed) {
    List<Held> held = holdings.sift(all, each -> placeOf(each) >= 0, disturbed);
    if (holdings.isSharing()) {
      look(nextImage, nextSubject, held);
    }
    long places = 0;
    for (Held each : held) {
      places += Fingerprints.mix(1, placeOf(each));
    }
    boolean opaque = nextImage.isOpaque();
    long heap = opaque ? Fingerprints.mix(0, ++unseen) : nextImage.ofFirst();
    return new State(
        calls,
        before.length(),
        (opaque ? heap : nextImage.exact()) + places,
        heap,
        nextImage.shape() + held.size(),
        held,
        before.used(),
        before.magnitude(),
        before.steps());
  }

  private int placeOf(Held held) {
    return nextImage.placeOf(Objects.requireNonNull(assembly.valueOf(held.source())));
  }
}
