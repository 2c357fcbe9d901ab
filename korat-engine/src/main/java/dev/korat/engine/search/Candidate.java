package dev.korat.engine.search;

import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Roots;
import dev.korat.engine.hook.Inputs;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Stop;
import java.util.Arrays;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The input that is being tried. A slot gets its first value when it is first read, and goes on a
 * stack; {@link #advance} gives the last one its next value. Slots that were never read cannot have
 * mattered, so they are never varied: that is Korat's pruning.
 */
public final class Candidate {
  final Store store;
  final Node roots;
  private final Monitor monitor;
  private final int scope;
  private final Accesses accesses = new Accesses(this);

  /** The slots in the order in which they were first read. */
  Slot[] stack = new Slot[0];

  int depth;
  private Slot[] dirty = new Slot[0];
  private int dirtyCount;

  /** The objects in use, in the order in which they were first reached. */
  Node[] live = new Node[0];

  int liveCount;
  ArrayNode[] arrays = new ArrayNode[0];
  int arrayCount;

  private @Nullable SplittableRandom random;
  private boolean rejected;
  private boolean cutByScope;

  public Candidate(Roots shape, Extent extent, Monitor monitor) {
    this.store = new Store(extent);
    this.monitor = monitor;
    this.scope = extent.scope();
    this.roots = store.create(shape, 0);
    use(roots);
  }

  /** Starts a run of instrumented code, which will report to this candidate and read its inputs. */
  public Inputs begin(long stepBudget) {
    monitor.heap = accesses;
    monitor.begin(stepBudget);
    return accesses;
  }

  /** From now on, each slot starts at a random one of its values; null goes back to the first. */
  public void shuffle(@Nullable SplittableRandom source) {
    random = source;
  }

  /** Whether a larger scope would have offered some slot more values. */
  public boolean wasCutByScope() {
    return cutByScope;
  }

  /** How many slots have a value. */
  public int choices() {
    return depth;
  }

  /** The smallest scope that has this candidate. */
  public int level() {
    return depth == 0 ? 0 : stack[depth - 1].level;
  }

  /** Whether the last run read a slot that can have no value. */
  boolean isRejected() {
    return rejected;
  }

  boolean isDirty() {
    return dirtyCount > 0;
  }

  /** Whether two slots hold the same object, as they do in every cycle. */
  boolean hasAliases() {
    for (int i = 0; i < depth; i++) {
      if (stack[i].target != null && !stack[i].fresh) {
        return true;
      }
    }
    return false;
  }

  /** Moves to the next candidate that differs in a slot that was read; false if there is none. */
  boolean advance() {
    restore();
    while (depth > 0) {
      Slot slot = stack[depth - 1];
      if (slot.remaining > 0) {
        slot.remaining--;
        release(slot);
        select(slot, slot.option + 1 == slot.optionCount ? 0 : slot.option + 1);
        return true;
      }
      pop();
    }
    return false;
  }

  /** Forgets all but the first so many choices. */
  public void keepOnly(int choices) {
    restore();
    while (depth > choices) {
      pop();
    }
  }

  /** Undoes whatever the last run wrote. */
  public void restore() {
    rejected = false;
    while (dirtyCount > 0) {
      Slot slot = dirty[--dirtyCount];
      slot.dirty = false;
      install(slot);
    }
  }

  /** Gives a value to every slot that can be reached; false if one can have none. */
  public boolean complete() {
    restore();
    try {
      for (int i = 0; i < liveCount; i++) {
        for (Slot slot : live[i].slots) {
          touch(slot);
        }
      }
      return true;
    } catch (Stop e) {
      return false;
    }
  }

  void touch(Slot slot) {
    if (slot.chosen) {
      return;
    }
    int count = countOptions(slot);
    if (count == 0) {
      rejected = true;
      throw monitor.stop();
    }
    push(slot, count);
    select(slot, random == null ? 0 : random.nextInt(count));
  }

  private int countOptions(Slot slot) {
    Options options = slot.options;
    int count = options.constants.length;
    cutByScope |= options.grows;
    for (Pool pool : options.pools) {
      count += pool.aliasCount(slot.holder) + (hasFresh(pool) ? 1 : 0);
    }
    return count;
  }

  private boolean hasFresh(Pool pool) {
    int level = pool.nextLevel();
    cutByScope |= level > scope && level != Constant.BEYOND;
    return level <= scope || pool.shape.isSequence();
  }

  void push(Slot slot, int optionCount) {
    slot.chosen = true;
    slot.optionCount = optionCount;
    slot.remaining = optionCount - 1;
    stack[depth++] = slot;
  }

  /** Gives the slot on top of the stack one of its options. */
  void select(Slot slot, int option) {
    slot.option = option;
    Constant[] constants = slot.options.constants;
    if (option < constants.length) {
      hold(slot, constants[option]);
      return;
    }
    int rest = option - constants.length;
    for (Pool pool : slot.options.pools) {
      int aliases = pool.aliasCount(slot.holder);
      if (rest < aliases) {
        holdAlias(slot, pool.alias(slot.holder, rest));
        return;
      }
      rest -= aliases;
      if (hasFresh(pool) && rest-- == 0) {
        holdFresh(slot, pool);
        return;
      }
    }
    throw new IllegalStateException("no option " + option);
  }

  void hold(Slot slot, Constant constant) {
    slot.constant = constant;
    settle(slot, null, false, constant.level());
  }

  void holdAlias(Slot slot, Node node) {
    settle(slot, node, false, 0);
  }

  Node holdFresh(Slot slot, Pool pool) {
    int level = pool.nextLevel();
    Node node = store.next(pool);
    pool.used++;
    node.parent = slot.holder;
    use(node);
    settle(slot, node, true, level);
    return node;
  }

  private void settle(Slot slot, @Nullable Node target, boolean fresh, int level) {
    slot.target = target;
    slot.fresh = fresh;
    slot.level = depth == 1 ? level : Math.max(level, stack[depth - 2].level);
    install(slot);
  }

  private static void install(Slot slot) {
    slot.holder.install(slot, valueOf(slot));
  }

  static @Nullable Object valueOf(Slot slot) {
    return slot.target == null ? slot.constant.reference() : slot.target.instance();
  }

  private void use(Node node) {
    if (stack.length < store.slotCount() + 1) {
      int room = 2 * store.slotCount() + 1;
      stack = Arrays.copyOf(stack, room);
      dirty = Arrays.copyOf(dirty, room);
      live = Arrays.copyOf(live, room);
      arrays = Arrays.copyOf(arrays, room);
    }
    live[liveCount++] = node;
    node.live = true;
    if (node instanceof ArrayNode array) {
      arrays[arrayCount++] = array;
    }
  }

  /** The slot is the last on the stack, so a fresh target has no chosen slots left. */
  private void release(Slot slot) {
    if (slot.fresh) {
      slot.fresh = false;
      Node node = live[--liveCount];
      node.live = false;
      Objects.requireNonNull(node.pool).used--;
      arrayCount -= node instanceof ArrayNode ? 1 : 0;
    }
  }

  private void pop() {
    Slot slot = stack[--depth];
    release(slot);
    slot.chosen = false;
    slot.holder.arm(slot);
  }

  void touchForWrite(Slot slot) {
    touch(slot);
    if (!slot.dirty) {
      dirty[dirtyCount++] = slot;
      slot.dirty = true;
    }
  }
}
