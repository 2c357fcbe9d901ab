package dev.korat.engine.search;

import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Made;
import dev.korat.engine.finitization.Roots;
import dev.korat.engine.hook.Halt;
import dev.korat.engine.hook.Inputs;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Stop;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The input that is being tried. A slot gets its first value when it is first read, and goes on a
 * stack; {@link #advance} gives the last one its next value. Slots that were never read cannot have
 * mattered, so they are never varied: that is Korat's pruning.
 */
public final class Candidate {
  /** For the constructors and {@code hashCode} methods that building the input runs. */
  private static final long BUILD_STEPS = 100_000;

  private static final long REBUILD_STEPS = 1_000 * BUILD_STEPS;

  private static final long CALL_STEPS = 2 * BUILD_STEPS;
  private static final long REFUSAL_STEPS = 1_000;

  final Assignment assignment;
  private final Monitor monitor;
  private final Accesses accesses;
  private final int firstStatic;

  Slot[] dirty = new Slot[64];
  int dirtyCount;

  /** An assumption may have written to some input, so a check that skips them could differ. */
  boolean assumptionsWrite;

  /** How many recipes are being called. */
  int building;

  /** How often writes have been undone. */
  long restores;

  /** How many writes have been announced. */
  long writes;

  private @Nullable IntUnaryOperator firstOption;
  private int maxDeviations = -1;
  private boolean cutByDeviations;
  private boolean rejected;
  private boolean restored;
  private boolean full;

  /** The slot that was given its next value last, if it got its first in {@link #fill}. */
  private @Nullable Slot filled;

  private boolean complete;

  public Candidate(Roots shape, Extent extent, Monitor monitor) {
    this.monitor = monitor;
    this.firstStatic = shape.inputCount();
    this.assignment = new Assignment(new Store(shape, extent, this), shape);
    this.accesses = new Accesses(this, monitor);
  }

  /** Starts a run of instrumented code, which will report to this candidate and read its inputs. */
  public Inputs begin(long stepBudget) {
    monitor.heap = accesses;
    monitor.observing = maxDeviations >= 0;
    monitor.begin(stepBudget);
    // Static fields have no marks, so they count as read and written by every run.
    for (int i = firstStatic; i < assignment.roots.slots.length; i++) {
      Slot slot = assignment.roots.slots[i];
      touchForWrite(slot);
      slot.holder.install(slot, slot.value());
    }
    return accesses;
  }

  /** From now on, each slot starts at the option that is picked from their number. */
  public void shuffle(IntUnaryOperator pick) {
    firstOption = pick;
  }

  /** From now on, at most so many slots leave their first value, and only those that runs use. */
  public void limitDeviations(int limit) {
    maxDeviations = limit;
    cutByDeviations = false;
  }

  public boolean wasCutByDeviations() {
    return cutByDeviations;
  }

  /** Whether a larger scope would have offered some slot more values. */
  public boolean wasCutByScope() {
    return assignment.cutByScope;
  }

  /** How many slots have a value. */
  public int choices() {
    return assignment.depth;
  }

  /** Whether the last run read a slot that can have no value. */
  boolean isRejected() {
    return rejected;
  }

  /** Runs code that is done only once, and so must not be stopped by the budget of this run. */
  Object unhurried(Supplier<Object> work) {
    monitor.enterInitializer();
    try {
      return work.get();
    } finally {
      monitor.leaveInitializer();
    }
  }

  /**
   * Runs calls of a sequence, on a budget of their own; null if they are refused. If they pass it,
   * that is a matter for their own targets.
   */
  @Nullable Object call(Made calls, @Nullable Object[] operands) {
    long left = monitor.steps;
    if (left < 0) {
      return null;
    }
    monitor.deferRollBack();
    monitor.steps = CALL_STEPS;
    Object built = calls.build(operands);
    boolean stopped = monitor.isStopped();
    monitor.charge(CALL_STEPS - monitor.steps);
    monitor.steps = left;
    return stopped ? null : built;
  }

  Stop refuseSize() {
    return monitor.halt(Halt.Cause.TOO_LARGE);
  }

  /** Building was stopped. With no cycle to go round, a constructor is slow or else endless. */
  private boolean rebuild(long stepsTried) {
    if (!monitor.isStopped() || rejected || monitor.cautious || assignment.hasAliases()) {
      return false;
    }
    if (stepsTried == REBUILD_STEPS) {
      monitor.halt(Halt.Cause.ENDLESS);
      monitor.refuseIfHalted();
    }
    return complete(REBUILD_STEPS);
  }

  Stop reject() {
    rejected |= !monitor.isStopped();
    return monitor.stop();
  }

  /** A constructor refuses by throwing, which takes far longer than its steps say. */
  Stop rejectAsRefused() {
    monitor.charge(REFUSAL_STEPS);
    return reject();
  }

  boolean isDirty() {
    return dirtyCount > 0;
  }

  boolean isComplete() {
    return complete || full;
  }

  /** Whether the slot is going through its whole domain in order. */
  boolean isEnumerating(Slot slot) {
    return firstOption == null && slot.optionCount > 1;
  }

  /** The last of the first so many choices that has a value left to try, or -1. */
  int nextToChange(int among) {
    Slot[] stack = assignment.stack;
    int index = Math.min(among, assignment.depth) - 1;
    while (index >= 0 && !(stack[index].hasNext() && (maxDeviations < 0 || deviate(index)))) {
      index--;
    }
    return index;
  }

  private boolean deviate(int index) {
    Slot slot = assignment.stack[index];
    int before = index == 0 ? 0 : assignment.stack[index - 1].deviations;
    slot.deviations = before + 1;
    cutByDeviations |= slot.observed && before == maxDeviations;
    return slot.observed && before < maxDeviations;
  }

  /** Drops the choices after this one, and gives it its next value; false if there is none. */
  boolean advance(int index) {
    while (assignment.depth > index + 1) {
      assignment.pop();
    }
    if (index >= 0) {
      Slot slot = assignment.stack[index];
      assignment.select(slot, slot.takeNext());
      filled = slot.filled ? slot : null;
    }
    return index >= 0;
  }

  /** Forgets all but the first so many choices. */
  public void keepOnly(int choices) {
    restore();
    while (assignment.depth > choices) {
      assignment.pop();
    }
  }

  /** Undoes whatever the last run wrote. */
  void restore() {
    restored |= dirtyCount > 0;
    filled = null;
    restoreTo(0);
  }

  /** Whether all writes have been undone at once since this was last asked. */
  boolean takeRestored() {
    boolean answer = restored;
    restored = false;
    return answer;
  }

  int dirtyCount() {
    return dirtyCount;
  }

  /** Undoes the writes to all but the first so many slots that were written. */
  void restoreTo(int height) {
    restores++;
    monitor.cleanUp();
    for (int i = 0; complete && assignment.store.renews && i < assignment.liveCount; i++) {
      if (assignment.live[i] instanceof ObjectNode node) {
        monitor.begin(BUILD_STEPS);
        node.renew();
      }
    }
    rejected = false;
    complete = false;
    full = false;
    while (dirtyCount > height) {
      Slot slot = dirty[--dirtyCount];
      slot.dirty = false;
      if (slot.target instanceof BuiltNode built) {
        built.discard();
      }
      Assignment.reset(slot);
    }
  }

  /** Undoes any writes, and gives a value to every slot in reach; false if one can have none. */
  public boolean complete() {
    return complete(BUILD_STEPS);
  }

  private boolean complete(long steps) {
    restore();
    complete = true;
    try {
      begin(steps);
      for (int i = 0; i < assignment.liveCount; i++) {
        for (Slot slot : assignment.live[i].slots) {
          touch(slot);
        }
      }
      return !monitor.isStopped() || rebuild(steps);
    } catch (Stop e) {
      return rebuild(steps);
    }
  }

  /** Gives a value to every slot in reach, and leaves the writes of the predicate as they are. */
  boolean fill() {
    // Slots are filled in order, so all before the one that has just changed have values.
    Slot from = assignment.store.builds || assignment.depth == 0 ? null : filled;
    filled = null;
    full = true;
    monitor.steps = BUILD_STEPS;
    if (assignment.isWhole() && !assignment.store.builds) {
      return true;
    }
    try {
      int first = from == null ? 0 : from.index + 1;
      for (int i = from == null ? 0 : from.holder.position; i < assignment.liveCount; i++) {
        Slot[] slots = assignment.live[i].slots;
        for (int j = first; j < slots.length; j++) {
          Slot slot = slots[j];
          if (!slot.ready) {
            touch(slot);
            slot.filled = true;
          }
        }
        first = 0;
      }
      return !monitor.isStopped() || rebuild(BUILD_STEPS);
    } catch (Stop e) {
      return rebuild(BUILD_STEPS);
    }
  }

  /** Completes a valid input, which takes no work if nothing has been written to it. */
  void settle() {
    if (isComplete() && !isDirty()) {
      complete = true;
    } else {
      complete();
    }
  }

  void touch(Slot slot) {
    if (!slot.ready) {
      choose(slot);
      if (!slot.ready) {
        markDirty(slot);
        slot.holder.install(slot, slot.value());
        slot.ready = true;
      }
    }
  }

  void touchForWrite(Slot slot) {
    assumptionsWrite |= !complete;
    writes++;
    touch(slot);
    markDirty(slot);
  }

  void choose(Slot slot) {
    if (!slot.chosen) {
      int count = assignment.countOptions(slot);
      if (count == 0) {
        throw reject();
      }
      assignment.push(slot, count);
      slot.filled = false;
      slot.observed =
          !complete || slot.holder instanceof RootNode || slot.holder instanceof BuiltNode;
      assignment.select(slot, firstOption == null ? 0 : firstOption.applyAsInt(count));
    }
  }

  private void markDirty(Slot slot) {
    if (!slot.dirty) {
      if (dirtyCount == dirty.length) {
        dirty = Arrays.copyOf(dirty, 2 * dirtyCount);
      }
      dirty[dirtyCount++] = slot;
      slot.dirty = true;
    }
  }
}
