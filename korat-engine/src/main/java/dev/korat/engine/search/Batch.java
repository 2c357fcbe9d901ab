package dev.korat.engine.search;

import java.util.Arrays;
import java.util.Objects;

/** States of one candidate, packed so that they can be counted and ordered before any is run. */
public final class Batch {
  private static final int FIELD = 0xFFFF;
  private static final int MAX_INTS = 8_000_000;

  private final Candidate candidate;
  private int[] choices = new int[1024];
  private int used;

  /** For each state: its objects and slots, then the sum of its options, then where it starts. */
  private long[] entries = new long[64];

  private int size;

  public Batch(Candidate candidate) {
    this.candidate = candidate;
  }

  /** Adds the choices that the candidate has made. */
  public void add() {
    int depth = candidate.choices();
    if (used + 2 * depth + 1 > choices.length) {
      choices = Arrays.copyOf(choices, 2 * (used + 2 * depth + 1));
    }
    if (size == entries.length) {
      entries = Arrays.copyOf(entries, 2 * size);
    }
    int start = used;
    choices[used++] = depth;
    for (int i = 0; i < depth; i++) {
      Slot slot = candidate.assignment.stack[i];
      choices[used++] = slot.id;
      choices[used++] = slot.option;
    }
    entries[size++] = sizeOf(candidate) << 32 | start;
  }

  /** Orders inputs by their objects and slots, and then by their values. It fits in 31 bits. */
  public static long sizeOf(Candidate candidate) {
    long weight = 0;
    for (int i = 0; i < candidate.choices(); i++) {
      Slot slot = candidate.assignment.stack[i];
      weight +=
          slot.target == null ? Math.floorMod(slot.option, slot.optionCount + slot.offerCount) : 0;
    }
    long bulk = Math.min(candidate.choices() + candidate.assignment.liveCount, FIELD / 2);
    return bulk << 16 | Math.min(weight, FIELD);
  }

  public int size() {
    return size;
  }

  /** The choices in all the states together. */
  public int volume() {
    return used / 2;
  }

  public boolean isFull() {
    return used > MAX_INTS;
  }

  /** How many slots have a value in a state. */
  public int choices(int index) {
    return choices[(int) entries[index]];
  }

  public void sortSmallestFirst() {
    Arrays.sort(entries, 0, size);
  }

  /** Puts the candidate into a state. Slots that were open then are open again. */
  public void load(int index) {
    int at = (int) entries[index];
    int depth = choices[at++];
    int common = 0;
    while (common < Math.min(depth, candidate.choices())
        && candidate.assignment.stack[common].id == choices[at]
        && candidate.assignment.stack[common].option == choices[at + 1]) {
      common++;
      at += 2;
    }
    candidate.keepOnly(common);
    for (int i = common; i < depth; i++, at += 2) {
      Slot slot = Objects.requireNonNull(candidate.assignment.store.slot(choices[at]));
      candidate.assignment.push(slot, 1);
      candidate.assignment.select(slot, choices[at + 1]);
    }
  }
}
