package dev.korat.engine.search;

import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Roots;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The slots that have values, as a stack, and the objects that those values have put to use. */
final class Assignment {
  final Store store;
  final Node roots;

  /** The slots in the order in which they were first read. */
  Slot[] stack = new Slot[0];

  int depth;

  /** The objects in use, in the order in which they were first reached. */
  Node[] live = new Node[0];

  int liveCount;
  private int liveSlots;
  ArrayNode[] arrays = new ArrayNode[0];
  int arrayCount;

  /** A larger scope would have offered some slot more values. */
  boolean cutByScope;

  Assignment(Store store, Roots shape) {
    this.store = store;
    this.roots = store.create(shape, 0, 0);
    use(roots);
  }

  /** An inner object that is reached through an instance of its outer class belongs to that one. */
  private static @Nullable Node outerInstance(Slot slot) {
    Class<?> outer = slot.options.outer;
    Node parent = slot.holder.parent;
    return outer == null || parent == null ? null : parent.enclosing(outer);
  }

  int countOptions(Slot slot) {
    Pool plain = slot.options.plainPool;
    if (plain != null && plain.used < plain.capacity && !slot.options.grows) {
      return slot.options.constants.length + plain.used + 1;
    }
    if (outerInstance(slot) != null || slot.options.byIndex) {
      return 1;
    }
    Options options = slot.options;
    int count = options.constants.length;
    cutByScope |= options.grows;
    for (Pool pool : options.pools) {
      boolean hasFresh = pool.used < pool.capacity;
      cutByScope |= !hasFresh && pool.grows;
      count += pool.aliasCount(slot) + (hasFresh ? 1 : 0);
    }
    return count;
  }

  void push(Slot slot, int optionCount) {
    slot.chosen = true;
    slot.optionCount = optionCount;
    slot.remaining = optionCount - 1;
    slot.offerCount = 0;
    slot.offersTried = 0;
    slot.deviations = depth == 0 ? 0 : stack[depth - 1].deviations;
    stack[depth++] = slot;
  }

  void pop() {
    Slot slot = stack[--depth];
    release(slot);
    slot.chosen = false;
    slot.ready = false;
    slot.holder.arm(slot);
  }

  /** Gives the slot on top of the stack one of its options. */
  void select(Slot slot, int option) {
    Options options = slot.options;
    Pool plain = options.plainPool;
    int ordinal = option - options.constants.length;
    if (plain != null
        && ordinal >= 0
        && ordinal < plain.used
        && !slot.counted
        && !slot.fresh
        && plain.nodes[ordinal].claims == 0
        && (slot.target == null || slot.target.claims == 0)) {
      // The commonest step of all: from one object in use to the next.
      Node node = plain.nodes[ordinal];
      slot.option = option;
      slot.target = node;
      slot.claimsBefore = 0;
      slot.holder.install(slot, ((ObjectNode) node).instance());
      slot.ready = true;
    } else if (option >= 0 && ordinal < 0 && slot.target == null) {
      slot.option = option;
      hold(slot, options.constants[option]);
    } else {
      selectAny(slot, option);
    }
  }

  private void selectAny(Slot slot, int option) {
    release(slot);
    slot.option = option;
    Constant[] constants = slot.options.constants;
    if (option >= constants.length) {
      selectObject(slot, option - constants.length);
    } else if (option >= 0) {
      hold(slot, constants[option]);
    } else if (slot.options.extra(option) instanceof Pool pool) {
      holdFresh(slot, pool);
    } else {
      hold(slot, (Constant) slot.options.extra(option));
    }
  }

  private void selectObject(Slot slot, int number) {
    Node outer = outerInstance(slot);
    if (outer != null) {
      holdNode(slot, outer);
      return;
    }
    boolean byIndex = slot.options.byIndex;
    int rest = byIndex ? slot.index : number;
    for (Pool pool : slot.options.pools) {
      int aliases = byIndex ? pool.size : pool.aliasCount(slot);
      if (rest < aliases) {
        holdNode(slot, byIndex || pool.listed ? store.node(pool, rest) : pool.alias(slot, rest));
        return;
      }
      rest -= aliases;
      if (!byIndex && pool.used < pool.capacity && rest-- == 0) {
        holdFresh(slot, pool);
        return;
      }
    }
    throw new IllegalStateException("no option " + slot.option);
  }

  void hold(Slot slot, Constant constant) {
    slot.constant = constant;
    Object reference = slot.options.boxed ? constant.newBox() : constant.reference();
    slot.reference = reference;
    slot.holder.install(slot, reference);
    slot.ready = true;
  }

  Node holdFresh(Slot slot, Pool pool) {
    Node node = store.node(pool, pool.used);
    pool.used++;
    slot.counted = true;
    holdNode(slot, node);
    return node;
  }

  void holdNode(Slot slot, Node node) {
    if (!node.live) {
      node.parent = slot.holder;
      use(node);
      slot.fresh = true;
    }
    slot.target = node;
    slot.claimsBefore = node.claims;
    node.claims |= slot.options.claims;
    reset(slot);
  }

  /** Puts a slot's value into its object. A value that has to be built waits for the next read. */
  static void reset(Slot slot) {
    if (slot.target instanceof BuiltNode) {
      slot.ready = false;
      slot.holder.arm(slot);
    } else {
      slot.holder.install(slot, slot.value());
      slot.ready = true;
    }
  }

  /** The slot is the last on the stack, so a fresh target has no chosen slots left. */
  private void release(Slot slot) {
    Node node = slot.target;
    if (node != null) {
      slot.target = null;
      node.claims = slot.claimsBefore;
      if (slot.counted) {
        slot.counted = false;
        Objects.requireNonNull(node.pool).used--;
      }
      if (slot.fresh) {
        slot.fresh = false;
        node.live = false;
        liveCount--;
        liveSlots -= node.slots.length;
        arrayCount -= node instanceof ArrayNode ? 1 : 0;
      }
    }
  }

  private void use(Node node) {
    if (stack.length <= store.slotCount()) {
      int room = 2 * store.slotCount();
      stack = Arrays.copyOf(stack, room);
      live = Arrays.copyOf(live, room);
      arrays = Arrays.copyOf(arrays, room);
    }
    node.position = liveCount;
    live[liveCount++] = node;
    node.live = true;
    liveSlots += node.slots.length;
    if (node instanceof ArrayNode array) {
      arrays[arrayCount++] = array;
    }
  }

  /** Whether every slot in reach has a value. */
  boolean isWhole() {
    return depth == liveSlots;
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
}
