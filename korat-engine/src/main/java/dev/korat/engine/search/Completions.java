package dev.korat.engine.search;

/**
 * Counts the structures that an accepted candidate stands for, by giving the slots that were not
 * read each of their values in turn. It serves searches that only count, and saves them the way out
 * of the resumer and back for each structure.
 */
final class Completions {
  private final Assignment assignment;
  long structures;

  /** Ways to fill the open slots that end at one which can have no value. */
  long deadEnds;

  Completions(Assignment assignment) {
    this.assignment = assignment;
  }

  /** Returns the number of candidates that it made, and leaves the open slots open. */
  long count() {
    if (assignment.isWhole()) {
      structures++;
      return 1;
    }
    long before = structures + deadEnds;
    vary(0, 0);
    return structures + deadEnds - before;
  }

  /** Varies the first open slot from the given one on, and for each of its values the others. */
  private void vary(int node, int index) {
    Slot[] slots = assignment.live[node].slots;
    while (index == slots.length || slots[index].chosen) {
      if (index++ == slots.length) {
        slots = assignment.live[++node].slots;
        index = 0;
      }
    }
    Slot slot = slots[index];
    int options = assignment.countOptions(slot);
    if (options == 0) {
      deadEnds++;
      return;
    }
    assignment.push(slot, options);
    for (int option = 0; option < options; option++) {
      assignment.select(slot, option);
      if (assignment.isWhole()) {
        structures++;
      } else {
        vary(node, index + 1);
      }
    }
    assignment.pop();
  }
}
