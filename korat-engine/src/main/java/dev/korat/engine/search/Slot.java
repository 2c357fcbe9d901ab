package dev.korat.engine.search;

import dev.korat.engine.finitization.Constant;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One field, cell or input of a candidate, and its place in the backtracking. */
final class Slot {
  final int id;
  final Node holder;
  final int index;
  final Options options;

  /** It is on the candidate's stack. */
  boolean chosen;

  /** Its value is in the object, which can be read without telling the candidate. */
  boolean ready;

  /** The object may no longer hold its value. */
  boolean dirty;

  /** Some run has depended on it since it went on the stack. */
  boolean observed;

  /** Counts from 0 through the domain; the values that runs have asked for are negative. */
  int option;

  int optionCount;

  /** How many other options of the domain are still to be tried. */
  int remaining;

  /** The options outside the domain that runs have asked for, and how many have been tried. */
  int[] offers = new int[0];

  int offerCount;
  int offersTried;

  /** How many slots, up to and including this one, have left their first value. */
  int deviations;

  /** The slot holds the target if there is one, and else the constant. */
  Constant constant = Constant.NULL;

  @Nullable Object reference;
  @Nullable Node target;

  /** This slot was the first to use its target. */
  boolean fresh;

  /** It took the next object of a pool. */
  boolean counted;

  /** No predicate read it: it got its value so that the input would be whole. */
  boolean filled;

  int claimsBefore;

  Slot(int id, Node holder, int index, Options options) {
    this.id = id;
    this.holder = holder;
    this.index = index;
    this.options = options;
  }

  boolean hasNext() {
    return remaining > 0 || offersTried < offerCount;
  }

  /** The option to try after the current one. */
  int takeNext() {
    if (remaining == 0) {
      return offers[offersTried++];
    }
    remaining--;
    return option + 1 == optionCount ? 0 : option + 1;
  }

  void offer(int extra) {
    for (int i = 0; i < offerCount; i++) {
      if (offers[i] == extra) {
        return;
      }
    }
    if (offerCount == offers.length) {
      offers = Arrays.copyOf(offers, 2 * offerCount + 4);
    }
    offers[offerCount++] = extra;
  }

  /** The value as the code under test sees it. A target that has to be built is built now. */
  @Nullable Object value() {
    return target == null ? reference : target.instance();
  }
}
