package dev.korat.engine.symbolic;

import dev.korat.engine.hook.Monitor;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * The terms of one running method, by the position of each local and stack entry. Null stands for a
 * value that does not depend on the input. A hook comes before its instruction, takes each integer
 * as a long, and is told the position of the first operand, where the result will be.
 */
public final class Shadow {
  private final Tracker tracker;
  private final @Nullable Term[] slots;
  private @Nullable Handover called;
  private @Nullable Handover calling;
  private @Nullable Invocation invocation;

  /** The fields that a constructor has set before its object could be passed to a hook. */
  private @Nullable Map<String, @Nullable Term> early;

  private Shadow(Tracker tracker, int size) {
    this.tracker = tracker;
    this.slots = new Term[size];
  }

  /**
   * Starts a method.
   *
   * @param key its name and descriptor; for a lambda's body, with its class in front
   * @param locals one character for the local of each parameter
   */
  public static Shadow enter(Monitor monitor, String key, String locals, int size) {
    Tracker tracker =
        monitor.tracker instanceof Tracker own && !monitor.isForeign() && !monitor.isInitializing()
            ? own
            : new Tracker(0);
    Shadow shadow = new Shadow(tracker, size);
    Handover call = tracker.handover;
    tracker.handover = null;
    boolean direct = call != null && call.key.equals(key) && !key.contains(".");
    @Nullable Term[] captured = direct ? null : tracker.captured.get(key);
    int first = captured == null ? 0 : Math.min(captured.length, locals.length());
    for (int i = 0; captured != null && i < first; i++) {
      shadow.slots[locals.charAt(i)] = captured[i];
    }
    // The class that calls a lambda's body is not shadowed, and passes on all but its receiver.
    int skipped = captured == null ? 0 : 1;
    if (call != null
        && (captured != null || call.key.equals(key))
        && call.operands.length - skipped == locals.length() - first) {
      shadow.called = call;
      tracker.underway.remove(call);
      for (int i = first; i < locals.length(); i++) {
        shadow.slots[locals.charAt(i)] = call.operands[i - first + skipped];
      }
    }
    return shadow;
  }

  /** Starts a method that has no shadow, and so may branch on the input unseen. */
  public static void enterBlind(Monitor monitor) {
    if (monitor.tracker instanceof Tracker own
        && !monitor.isForeign()
        && !monitor.isInitializing()) {
      own.decisions.lose();
    }
  }

  private Term term(int at, long value, int width) {
    return tracker.checked(slots[at], value, width);
  }

  private void set(int at, @Nullable Term term) {
    slots[at] = term == null || term.isConstant() ? null : term;
  }

  public void clear(int at) {
    slots[at] = null;
  }

  /** The value goes where it cannot be followed. */
  public void lose(int at) {
    if (slots[at] != null) {
      tracker.decisions.lose();
    }
  }

  /** The instruction may hide from the shadows what depends on the input. */
  public void doubt() {
    tracker.decisions.lose();
  }

  public void move(int from, int to) {
    slots[to] = slots[from];
  }

  /** Each character says how far above the position the entry for its place comes from. */
  public void shuffle(String sources, int at) {
    @Nullable Term[] before = Arrays.copyOfRange(slots, at, at + sources.length());
    for (int i = 0; i < sources.length(); i++) {
      slots[at + i] = before[sources.charAt(i)];
    }
  }

  public void increment(long value, int by, int at) {
    if (slots[at] != null) {
      set(at, tracker.terms.apply(Op.ADD, term(at, value, Integer.SIZE), by));
    }
  }

  public void unary(long value, int opcode, int width, int at) {
    if (slots[at] != null) {
      set(at, Arithmetic.unary(tracker.terms, opcode, term(at, value, width)));
    }
  }

  public void binary(long a, long b, int opcode, int widthOfA, int widthOfB, int at, int site) {
    if (slots[at] != null || slots[at + 1] != null) {
      Term left = term(at, a, widthOfA);
      set(at, Arithmetic.binary(tracker, opcode, left, term(at + 1, b, widthOfB), site));
    }
  }

  public void jump(long value, int opcode, int at, int site) {
    slots[at + 1] = null;
    jump(value, 0, opcode, at, site);
  }

  public void jump(long a, long b, int opcode, int at, int site) {
    if (slots[at] == null && slots[at + 1] == null) {
      tracker.decisions.pass(site, Arithmetic.test(opcode, a, b));
    } else {
      Term left = term(at, a, Integer.SIZE);
      Term truth = Arithmetic.test(tracker.terms, opcode, left, term(at + 1, b, Integer.SIZE));
      tracker.decisions.decide(truth, site);
    }
  }

  /** A switch is one test for each key, which takes two characters. */
  public void select(long value, String keys, int at, int site) {
    Term term = term(at, value, Integer.SIZE);
    for (int i = 0; i < keys.length(); i += 2) {
      int key = keys.charAt(i) << Character.SIZE | keys.charAt(i + 1);
      if (tracker.decisions.decide(tracker.terms.apply(Op.EQUAL, term, key), site + i)) {
        return;
      }
    }
  }

  /** Stands for {@code ==} on references, to which a box that has a term is not a new object. */
  @SuppressWarnings("ReferenceEquality") // It mirrors the comparison in the program.
  public static boolean same(@Nullable Object a, @Nullable Object b, Shadow shadow) {
    Memory memory = shadow.tracker.memory;
    // Whether two boxes are one depends on their values, since small ones are cached.
    if (a != b
        && a != null
        && b != null
        && (memory.numberOf(a) != null || memory.numberOf(b) != null)) {
      shadow.doubt();
    }
    return memory.original(a) == memory.original(b);
  }

  public void get(@Nullable Object holder, String field, int at) {
    slots[at] = tracker.memory.get(holder, field);
  }

  public void put(@Nullable Object holder, String field, int at) {
    tracker.memory.put(holder, field, slots[at + 1]);
  }

  /** That is how a local class keeps the variables that it captures. */
  public void putEarly(String field, int at) {
    early = early == null ? new HashMap<>() : early;
    early.put(field, slots[at]);
  }

  /** Comes after the call of the parent's constructor. */
  public void constructed(Object made) {
    if (early != null) {
      early.forEach((field, term) -> tracker.memory.put(made, field, term));
    }
  }

  public void getStatic(String field, int at) {
    get(Memory.STATICS, field, at);
  }

  public void putStatic(String field, int at) {
    tracker.memory.put(Memory.STATICS, field, slots[at]);
  }

  public void length(@Nullable Object array, int at) {
    slots[at] = tracker.memory.get(array, Memory.LENGTH);
  }

  public void load(@Nullable Object array, long index, int at, int site) {
    slots[at] = null;
    if (array != null && (slots[at + 1] != null || tracker.memory.hasSlots(array))) {
      set(at, new Cells(tracker, array).load(term(at + 1, index, Integer.SIZE), site));
    }
  }

  /** For a value that is no integer. */
  public void store(@Nullable Object array, long index, int at, int site) {
    slots[at + 2] = null;
    store(array, index, 0, at, site);
  }

  public void store(@Nullable Object array, long index, long value, int at, int site) {
    if (array != null
        && (slots[at + 1] != null || slots[at + 2] != null || tracker.memory.hasSlots(array))) {
      Cells cells = new Cells(tracker, array);
      cells.store(term(at + 1, index, Integer.SIZE), term(at + 2, value, cells.width()), site);
    }
  }

  public void allocate(long length, int at, int site) {
    if (slots[at] != null) {
      tracker.isNegative(term(at, length, Integer.SIZE), site);
    }
  }

  /** Comes after the instruction. */
  public void allocated(Object array, int at) {
    tracker.memory.put(array, Memory.LENGTH, slots[at]);
  }

  /** A lambda that lasts may still be called after the next with its body has been made. */
  public void capture(String body, int count, int lasts, int at) {
    @Nullable Term[] now = Arrays.copyOfRange(slots, at, at + count);
    @Nullable Term[] before = tracker.captured.put(body, now);
    if (lasts != 0 && before != null && !Arrays.equals(before, now)) {
      doubt();
    }
  }

  public void call(String key, int count, int at) {
    announce(key, count, at);
    tracker.awaitCallee();
  }

  private void announce(String key, int count, int at) {
    calling = new Handover(key, Arrays.copyOfRange(slots, at, at + count), false);
    tracker.handover = calling;
  }

  /** Starts to describe a call of the JDK's, or of the contract's support code. */
  public Shadow callOut(String owner, String name, int site) {
    invocation = new Invocation(tracker, owner, name, site);
    return this;
  }

  public Shadow operand(long value, int width, int at) {
    Objects.requireNonNull(invocation).add(term(at, value, width));
    return this;
  }

  public Shadow operand(@Nullable Object value) {
    Objects.requireNonNull(invocation).add(value);
    return this;
  }

  /** Ends the description, and announces the call, which may come back to shadowed code. */
  public void model(String key, int count, int at) {
    Invocation described = Objects.requireNonNull(invocation);
    announce(key, count, at);
    Objects.requireNonNull(calling).result = Models.apply(described);
    if (described.isOfSupport()) {
      // It calls the lambda of a clause, and does not hand back what that answers.
      tracker.handover = null;
    }
  }

  /** Comes after a call that gives an integer. */
  public void returned(int at) {
    set(at, Objects.requireNonNull(calling).result);
  }

  /** Comes after a call that was described, and says what is to be its result. */
  public static @Nullable Object finish(@Nullable Object result, Shadow shadow) {
    return Objects.requireNonNull(shadow.invocation).finish(result);
  }

  public void result(int at) {
    if (called != null) {
      called.result = slots[at];
    } else {
      lose(at);
    }
  }

  /** A caller that is not shadowed is about to branch on it. */
  public void answer(long value, int at, int site) {
    if (called == null || called.isReflective) {
      jump(value, Opcodes.IFEQ, at, site);
    } else {
      result(at);
    }
  }
}
