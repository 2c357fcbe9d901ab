package dev.korat.engine.search;

import dev.korat.engine.finitization.Constant;
import org.jspecify.annotations.Nullable;

/** One field, cell or input of a candidate, and its place in the backtracking. */
final class Slot {
  final int id;
  final Node holder;
  final int index;
  final Options options;

  /** It is on the candidate's stack. */
  boolean chosen;

  /** The object may no longer hold its value. */
  boolean dirty;

  int option;
  int optionCount;

  /** How many other options are still to be tried. */
  int remaining;

  /** The smallest scope that has this choice and all those before it. */
  int level;

  /** The slot holds the target if there is one, and else the constant. */
  Constant constant = Constant.NULL;

  @Nullable Node target;

  /** This slot was the first to use its target. */
  boolean fresh;

  Slot(int id, Node holder, int index, Options options) {
    this.id = id;
    this.holder = holder;
    this.index = index;
    this.options = options;
  }
}
