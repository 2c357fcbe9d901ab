package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.model.Value;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one sequence of calls has made.
 *
 * @param length how many calls follow the first
 * @param hash tells it from other states, also by which of its objects the caller holds
 * @param heap tells it from others by its objects alone
 * @param held the earlier arguments and results that later calls could use
 * @param magnitude the largest number or length among the arguments
 * @param steps what the calls take together
 */
record State(
    Choice calls,
    int length,
    long hash,
    long heap,
    long shape,
    List<Held> held,
    @Nullable Used used,
    long magnitude,
    long steps) {

  /** Before the first call. */
  static final State NOTHING = new State(Constant.NULL, -1, 0, 0, 0, List.of(), null, 0, 0);

  /** The constants among the arguments and the results so far, the latest first. */
  record Used(Constant value, @Nullable Used before, int count) {
    static Used of(Constant value, @Nullable Used before) {
      return new Used(value, before, before == null ? 1 : before.count + 1);
    }
  }

  /** Whether the operand stands for its object, or for one that the caller holds. */
  boolean has(Choice operand) {
    return operand.equals(calls) || indexOf(operand) >= 0;
  }

  /** Which of the held objects the operand stands for, or -1. */
  int indexOf(Choice operand) {
    for (int i = 0; i < held.size(); i++) {
      if (held.get(i).source().equals(operand)) {
        return i;
      }
    }
    return -1;
  }

  /**
   * The state in which a call is made that copies another, with other values on the same path.
   *
   * @param original a call in this state
   */
  State copiedFor(Part original, Call copy) {
    if (length < 0) {
      return this;
    }
    List<Part> from = original.reachable();
    List<Part> to = copy.asPart(false).reachable();
    if (from.size() != to.size()) {
      return after(copy.operands().get(copy.operation().self()));
    }
    return new State(
        copy.operands().get(copy.operation().self()),
        length,
        copy.hash(NOTHING),
        heap,
        shape,
        held.stream()
            .map(each ->
                each.source() instanceof Part part ? each.from(to.get(from.indexOf(part))) : each)
            .toList(),
        used,
        copy.magnitude(NOTHING),
        steps);
  }

  /** The same, with the call counted that has led to it from another state. */
  State counting(State before, Call call, @Nullable Object result, long callSteps) {
    Used all = used;
    // A number that a change returns may be the id to ask for later.
    if (result instanceof Long || result instanceof Integer) {
      all = Used.of(Constant.of((Serializable) result, Constant.BEYOND), all);
    }
    for (Choice operand : call.operands()) {
      if (operand instanceof Constant constant && constant.value() instanceof Value.Literal) {
        all = Used.of(constant, all);
      }
    }
    long largest = Math.max(magnitude, call.magnitude(before));
    return new State(calls, length + 1, hash, heap, shape, held, all, largest, steps + callSteps);
  }

  /** A sequence of which nothing else is known. */
  static State after(Choice calls) {
    return new State(calls, 0, 0, 0, 0, List.of(), null, 0, 0);
  }
}
