package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Operation;
import dev.korat.engine.finitization.Repertoire;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Paths;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.oracle.Messages;
import dev.korat.engine.oracle.StaticState;
import dev.korat.engine.search.Fingerprints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Makes the calls that the passes ask for, and keeps what comes of them. */
public final class Walk {
  /** No sequence has more calls. */
  static final int LONGEST = 300;

  private static final long MOST_STEPS_OF_SEQUENCE = 100_000;
  private static final long MOST_STEPS_OF_TEST = 5_000;
  private static final int MOST_GROWTH = 128;
  private static final long STEPS_PER_CALL = 1_000;
  private static final int FAILURE_COST = 20;
  private static final int SKIPS_PER_CALL = 8;
  private static final int FAILURES_KEPT = 3;
  private static final int SMALL_ARGUMENT = 8;
  private static final String TOO_LONG = "some sequences with it take too many steps";
  private static final String THROWS =
      "no sequence goes on where it changes the object and then throws";

  /** A call that failed, or that did not end. */
  record Failure(State state, Call call, boolean small) {}

  final Repertoire repertoire;
  final Arguments arguments;
  final SplittableRandom random = new SplittableRandom(3);
  final Scene scene;
  final Machine machine;
  final Goals goals;
  final List<Operation> makers = new ArrayList<>();
  final List<Operation> methods = new ArrayList<>();
  private final List<Operation> asides;

  /** For each heap, the first sequence that reached it. */
  final Map<Long, Choice> routes = new HashMap<>();

  /** The states in which something new was reached. */
  final List<State> promising = new ArrayList<>();

  final Map<List<Object>, List<Failure>> failures = new LinkedHashMap<>();

  private final Monitor monitor;
  private final Messages messages;

  /** The calls, each in its state, that led to another state, and those that led nowhere. */
  private final Fingerprints moving = new Fingerprints();

  private final Fingerprints idle = new Fingerprints();

  /** Each member, and the reason, for which a state was missed. */
  private final Set<List<String>> missed = new HashSet<>();

  private Machine.Ending lastEnding = Machine.Ending.ILLEGAL;
  private long skipped;
  private volatile @Nullable Failure underWay;
  private long calls;
  private long lastCall;
  private long lastStep;
  private long sequences;
  private int longest;

  /** The sandbox must trace calls. It never makes those of the barred operations. */
  public Walk(Repertoire repertoire, Sandbox sandbox, Set<String> barred) {
    this.repertoire = repertoire;
    this.monitor = sandbox.monitor();
    Paths paths = new Paths();
    monitor.coverage.paths = paths;
    monitor.cautious = true;
    this.arguments = new Arguments(repertoire, monitor, random);
    this.scene =
        new Scene(repertoire, monitor, StaticState.keep(sandbox, repertoire.keptClasses()));
    this.machine = new Machine(scene, monitor, paths);
    this.goals = new Goals(paths);
    this.messages = new Messages(sandbox, List.of(), "");
    repertoire.operations().stream()
        .filter(operation -> !barred.contains(operation.key()))
        .forEach(operation -> (operation.isMaker() ? makers : methods).add(operation));
    this.asides =
        repertoire.asides().stream().filter(aside -> !barred.contains(aside.key())).toList();
  }

  /** Whether from now on the caller keeps {@link SharedObjects}, and calls their methods. */
  void share(boolean now) {
    scene.holdings.share(now);
    methods.removeAll(asides);
    methods.addAll(now ? asides : List.of());
  }

  /** The methods of the object that was lent last, if the caller still has it. */
  List<Operation> asidesIn(State state) {
    if (!scene.holdings.isSharing() || state.held().isEmpty()) {
      return List.of();
    }
    Class<?> last = state.held().getLast().type();
    return asides.stream().filter(aside -> repertoire.receiverOf(aside) == last).toList();
  }

  /** The states in which the sequence goes on with another object of the class that is held. */
  List<State> turns(State state) {
    List<State> turns = new ArrayList<>();
    for (Held held : scene.holdings.isSharing() ? state.held() : List.<Held>of()) {
      if (held.type() == repertoire.type().raw()) {
        calls++;
        Optional.ofNullable(scene.turn(state, held)).ifPresent(turns::add);
      }
    }
    return turns;
  }

  /** From now on, so many more calls may be made. One that is slow or fails counts as several. */
  void allow(long moreCalls) {
    lastCall = calls + moreCalls;
    lastStep = monitor.spent() + moreCalls * STEPS_PER_CALL;
  }

  /** How many calls are left. */
  long left() {
    return Math.min(lastCall - calls, (lastStep - monitor.spent()) / STEPS_PER_CALL);
  }

  /** The states that need no call. */
  List<State> constants() {
    return repertoire.constants().stream().map(scene::stateOf).toList();
  }

  /** Makes a call, and returns the state after it if it is one that sequences may go on from. */
  @Nullable State step(State state, Call call) {
    long hash = call.hash(state);
    lastEnding = Machine.Ending.ILLEGAL;
    if (idle.contains(hash) && !scene.holdings.isSharing()) {
      calls += ++skipped % SKIPS_PER_CALL == 0 ? 1 : 0;
      return null;
    }
    return run(state, call, hash);
  }

  /** The same, even if the call is known to lead nowhere. */
  @Nullable State run(State state, Call call) {
    return run(state, call, call.hash(state));
  }

  private @Nullable State run(State state, Call call, long hash) {
    underWay = new Failure(state, call, false);
    calls++;
    Machine.Ending ending = machine.run(state, call);
    lastEnding = ending;
    boolean isNew = (scene.next() == null ? idle : moving).add(hash);
    if (ending == Machine.Ending.ILLEGAL) {
      return null;
    }
    sequences += isNew ? 1 : 0;
    longest = Math.max(longest, state.length() + 2);
    if (ending == Machine.Ending.FAILED || ending == Machine.Ending.STOPPED) {
      calls += FAILURE_COST;
      noteFailure(state, call, ending);
      return null;
    }
    State next = scene.next();
    boolean news =
        !call.operation().isAside()
            && monitor.callSteps() <= MOST_STEPS_OF_TEST
            && goals.note(state, call);
    if (next == null || next.length() >= LONGEST || next.steps() > MOST_STEPS_OF_SEQUENCE) {
      return null;
    }
    // A call such as list.addAll(list) doubles the state in a few steps, again and again.
    if (scene.growth() > MOST_GROWTH && call.operands().stream().filter(state::has).count() > 1) {
      return null;
    }
    routes.putIfAbsent(next.heap(), next.calls());
    if (news) {
      promising.add(next);
    }
    return next;
  }

  boolean wasStopped() {
    return lastEnding == Machine.Ending.STOPPED;
  }

  /** Notes it if the last step, which gave no state, has one that a program could go on from. */
  void noteDeadEnd(Operation operation) {
    String reason =
        switch (lastEnding) {
          case STOPPED -> TOO_LONG;
          case RETURNED -> scene.next() == null ? null : TOO_LONG;
          case THREW -> scene.hasLeftChange() ? THROWS : null;
          case ILLEGAL, FAILED -> null;
        };
    if (reason != null && missed.add(List.of(operation.key(), reason))) {
      repertoire.leaveOut(operation.member(), reason);
    }
  }

  private void noteFailure(State state, Call call, Machine.Ending ending) {
    Failure failure = failure(state, call);
    Object fault =
        ending == Machine.Ending.STOPPED
            ? List.of(failure.small(), monitor.hasExited())
            : messages.faultOf(machine.failure());
    List<Failure> known =
        failures.computeIfAbsent(List.of(call.operation().key(), fault), key -> new ArrayList<>());
    known.add(failure);
    known.sort(Comparator.comparingInt(each -> each.state().length()));
    known.subList(Math.min(known.size(), FAILURES_KEPT), known.size()).clear();
  }

  private static Failure failure(State state, Call call) {
    return new Failure(
        state, call, state.magnitude() <= 4L * LONGEST && call.magnitude(state) <= SMALL_ARGUMENT);
  }

  /** The call that was being made when the sandbox was halted. Any thread may ask. */
  public Reached.@Nullable Pick underWay() {
    Failure last = underWay;
    return last == null ? null : pickOf(failure(last.state(), last.call()));
  }

  Reached.Pick pickOf(Failure failure) {
    return new Reached.Pick(
        repertoire,
        failure.call().operation().key(),
        failure.call().asPart(false),
        -1,
        failure.small());
  }

  long sequences() {
    return sequences;
  }

  int longest() {
    return longest;
  }
}
