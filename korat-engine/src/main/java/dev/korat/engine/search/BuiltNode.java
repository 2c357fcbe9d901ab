package dev.korat.engine.search;

import dev.korat.engine.finitization.Made;
import dev.korat.engine.finitization.Recipe;
import org.jspecify.annotations.Nullable;

/**
 * An object that is made by calling its recipe on the values of its slots. Nothing is known of what
 * a run does to it, so each run that reads it gets a new one.
 */
final class BuiltNode extends Node {
  /** How far two elements of a set are compared to put them in order. */
  private static final int ORDER_DEPTH = 3;

  private final Made recipe;
  private final Candidate candidate;
  private final boolean unordered;
  private final boolean uniqueKeys;
  private @Nullable Object instance;
  private boolean building;

  BuiltNode(Made recipe, Candidate candidate) {
    super(recipe);
    this.recipe = recipe;
    this.candidate = candidate;
    this.unordered = recipe instanceof Recipe filled && filled.isUnordered();
    this.uniqueKeys = recipe instanceof Recipe filled && filled.hasUniqueKeys();
  }

  @Override
  Object instance() {
    if (instance == null) {
      if (building) {
        throw candidate.reject(); // It would have to contain itself.
      }
      building = true;
      candidate.building++;
      try {
        instance =
            recipe instanceof Recipe list && list.isPlainList() && !candidate.isComplete()
                ? new LazyList(this)
                : build();
      } finally {
        building = false;
        candidate.building--;
      }
    }
    return instance;
  }

  void discard() {
    instance = null;
  }

  @Nullable Object valueAt(int index) {
    candidate.touch(slots[index]);
    return slots[index].value();
  }

  private Object build() {
    int width = recipe.domains().size();
    @Nullable Object[] values = new Object[slots.length];
    for (int i = 0; i < slots.length; i++) {
      values[i] = valueAt(i);
      if (uniqueKeys && i % width == 0 && repeatsKey(i, width)) {
        throw candidate.reject();
      }
      boolean key = unordered && i >= width && i % width == 0;
      if (key
          && candidate.isEnumerating(slots[i])
          && compare(slots[i - width], slots[i], ORDER_DEPTH) > 0) {
        throw candidate.reject(); // The same elements in ascending order are the same set.
      }
    }
    Object built = recipe.isCall() ? candidate.call(recipe, values) : recipe.build(values);
    if (built == null) {
      throw recipe.isSequence() ? candidate.reject() : candidate.rejectAsRefused();
    }
    return built;
  }

  /** Seen here, a repeated key prunes all the slots that come after it. */
  private boolean repeatsKey(int index, int width) {
    Slot key = slots[index];
    for (int i = 0; i < index; i += width) {
      if (slots[i].target == key.target
          && (key.target != null
              || slots[i].constant.fingerprint() == key.constant.fingerprint())) {
        return true;
      }
    }
    return false;
  }

  /** Orders values by their structure alone, so that isomorphic inputs get the same order. */
  private int compare(Slot a, Slot b, int depth) {
    candidate.choose(a);
    candidate.choose(b);
    Node left = a.target;
    Node right = b.target;
    if (left == null || right == null) {
      return Long.compare(rank(a), rank(b));
    }
    int order = Long.compare(rank(a), rank(b));
    for (int i = 0; order == 0 && depth > 0 && i < left.slots.length; i++) {
      order = compare(left.slots[i], right.slots[i], depth - 1);
    }
    return order;
  }

  private static long rank(Slot slot) {
    Node target = slot.target;
    if (target == null) {
      return slot.option;
    }
    long shape = slot.options.domain.shapes().indexOf(target.shape);
    return ((shape + 2) << 32) + target.slots.length;
  }

  @Override
  void install(Slot slot, @Nullable Object reference) {}
}
