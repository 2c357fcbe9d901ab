package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Assembly;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.InTurn;
import dev.korat.engine.finitization.Operation;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Repertoire;
import dev.korat.engine.finitization.ResolvedType;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.search.Fingerprints;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The objects of the state in which calls are made. It gets back to that state by undoing a call
 * where it can, and else by running the state's sequence again.
 */
final class Scene {
  private static final Pattern COPYING = Pattern.compile("(?i).*(copy|clone|snapshot|fork).*");
  final Holdings holdings;
  private final Repertoire repertoire;
  private final Monitor monitor;
  private final Runnable rollBack;
  private Image image;
  private Image nextImage;
  private Assembly assembly = new Assembly();
  private @Nullable State current;
  private @Nullable Object subject;
  private @Nullable State next;
  private @Nullable Object nextSubject;
  private boolean changed;
  private @Nullable Object result;
  private long unseen;

  /** Takes what puts the static state back. */
  Scene(Repertoire repertoire, Monitor monitor, Runnable rollBack) {
    this.repertoire = repertoire;
    this.monitor = monitor;
    this.rollBack = rollBack;
    Map<Class<?>, Layout> layouts = new HashMap<>();
    this.image = new Image(repertoire::holdsData, layouts);
    this.nextImage = new Image(repertoire::holdsData, layouts);
    this.holdings = new Holdings(repertoire);
  }

  /** Makes the objects that a call takes; null if one is refused. */
  @Nullable Object @Nullable [] operandsOf(Call call) {
    @Nullable Object[] operands = new Object[call.operands().size()];
    Arrays.setAll(operands, i -> assembly.valueOf(call.operands().get(i)));
    current = assembly.isRefused() ? null : current;
    return assembly.isRefused() ? null : operands;
  }

  /** Comes before each call. */
  void disturb() {
    changed = true;
  }

  /** Comes after a call that a sequence may go on from. */
  void advance(State state, Call call, @Nullable Object returned, boolean threw) {
    long steps = monitor.callSteps();
    monitor.begin(Machine.STEPS);
    result = threw ? null : returned;
    next = successor(state, call, threw, steps);
  }

  /** The state in which a held object of the class takes the place of the sequence's own. */
  @Nullable State turn(State state, Held other) {
    if (!goTo(state)) {
      return null;
    }
    monitor.begin(Machine.STEPS);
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
    monitor.begin(Machine.STEPS);
    current = null;
    long hash = image.of(constant.reference()).exact();
    return new State(constant, 0, hash, hash, image.shape(), List.of(), null, 0, 0);
  }

  /** The state after the last call; null if it did not return, or changed nothing. */
  @Nullable State next() {
    return next;
  }

  /** How many more values the next state has than the one before it. */
  int growth() {
    return nextImage.size() - image.size();
  }

  /** Whether the last call, which did not return, is seen to have changed its object. */
  boolean hasLeftChange() {
    monitor.begin(Machine.STEPS);
    look(nextImage, subject, Objects.requireNonNull(current).held());
    return !nextImage.isOpaque() && nextImage.exact() != image.exact();
  }

  @SuppressWarnings("ReferenceEquality") // Equal states have objects of their own.
  boolean goTo(State state) {
    monitor.begin(2 * Machine.STEPS);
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

  @SuppressWarnings("ReferenceEquality") // The user's equals must not run here.
  private @Nullable State successor(State state, Call call, boolean threw, long steps) {
    Operation operation = call.operation();
    boolean made =
        result != null
            && result != subject
            && result.getClass() == repertoire.type().raw()
            && operation.gives().admits(repertoire.type())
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
    if (!made) {
      return null;
    }
    look(nextImage, result, List.of());
    if (!operation.isMaker() && repertoire.isSpecified() && nextImage.hasRangeView()) {
      repertoire.leaveOut(
          operation.member(),
          "it gives a view of a part of a JDK collection, for which \\old cannot be run");
      return null;
    }
    return withResult(state, call).counting(state, call, result, steps);
  }

  /** Null if the call has changed nothing, and has given the caller nothing to keep. */
  private @Nullable State withSameSubject(State state, Call call, boolean threw) {
    Operation operation = call.operation();
    boolean holds =
        result != null
            && !operation.isAside()
            && !isOtherKind(result, operation.gives())
            && holdings.keepsResult(operation.resultType(), result, image, nextImage)
            && isNew(result, state, call);
    if (!changed && !holds) {
      return null;
    }
    Part part = threw ? call.as(operation.attempt()) : call.asPart(holds);
    List<Held> held = withArguments(state, call);
    if (holds) {
      assembly.put(part, Objects.requireNonNull(result));
      held.add(new Held(part, result.getClass(), operation.gives(), false, false));
    }
    nextSubject = subject;
    Part calls = repertoire.link(InTurn.Gives.SAME, state.calls(), part);
    return stateAfter(state, calls, held, changed && !operation.isAside());
  }

  /** The next image is of the result. */
  private State withResult(State state, Call call) {
    List<Held> held = withArguments(state, call);
    Part calls = call.asPart(true);
    if (!call.operation().isMaker()) {
      calls = repertoire.link(InTurn.Gives.RESULT, state.calls(), calls);
      held.removeIf(
          each -> isSame(assembly.valueOf(each.source()), Objects.requireNonNull(result)));
      if (isCopying(call.operation().member())
          || nextImage.objects().stream().allMatch(each -> image.placeOf(each) < 0)) {
        leave(state, Objects.requireNonNull(result), held);
      }
    }
    nextSubject = result;
    return stateAfter(state, calls, held, true);
  }

  /** Any other result that has objects in common with the original may be a view of it. */
  private static boolean isCopying(Executable member) {
    return member instanceof Constructor<?> || COPYING.matcher(member.getName()).matches();
  }

  /** Whether an object is of the class, but with other type arguments. */
  private boolean isOtherKind(Object object, ResolvedType declared) {
    return object.getClass() == repertoire.type().raw() && !declared.admits(repertoire.type());
  }

  /** Keeps the object that a sequence leaves, unless it goes on with a node of that. */
  private void leave(State state, Object successor, List<Held> held) {
    if (image.placeOf(successor) < 0 && holdings.wantsSharing()) {
      held.add(new Held(state.calls(), repertoire.type().raw(), repertoire.type(), false, false));
    }
  }

  /** What the caller has held so far, and the new arguments that it keeps. */
  private List<Held> withArguments(State state, Call call) {
    List<Held> held = new ArrayList<>(state.held());
    for (int i = 0; i < call.operands().size(); i++) {
      if (call.operands().get(i) instanceof Part part && !state.has(part)) {
        Object argument = Objects.requireNonNull(assembly.valueOf(part));
        ResolvedType declared = call.operation().types().get(i);
        if (!isOtherKind(argument, declared)
            && holdings.keepsArgument(declared.raw(), argument, nextImage)) {
          held.add(new Held(part, argument.getClass(), declared, true, false));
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
