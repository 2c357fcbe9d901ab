package dev.korat.engine.search;

import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Past;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What a call has done to a candidate. The old values are those of the slots, so only the slots
 * that were written need a look. A run whose contract itself changes the input is stopped.
 */
public final class Changes implements Past {
  private static final int OPEN = -1;

  private final Candidate candidate;
  private final Assignment assignment;
  private final Monitor monitor;
  private @Nullable Change[] bySlot = new Change[0];

  /** How many of the dirty slots have their new values noted. */
  private int noted = OPEN;

  private Change[] changed = new Change[0];
  private int changedCount;
  private long seenWrites;
  private int depth;

  public Changes(Candidate candidate, Monitor monitor) {
    this.candidate = candidate;
    this.assignment = candidate.assignment;
    this.monitor = monitor;
  }

  @SuppressWarnings("ReferenceEquality") // Candidates have no equality but identity.
  public boolean areOf(Candidate other) {
    return candidate == other;
  }

  /** Readies a valid input for a run; false if it has state that no slot knows of. */
  public boolean prepare() {
    candidate.settle();
    if (bySlot.length < assignment.store.slotCount()) {
      bySlot = Arrays.copyOf(bySlot, 2 * assignment.store.slotCount());
      changed = new Change[bySlot.length];
    }
    noted = OPEN;
    depth = 0;
    return Plain.isPlain(assignment);
  }

  @Override
  public boolean isAssumed() {
    return !candidate.assumptionsWrite;
  }

  @Override
  public void start() {
    for (int i = 0; i < candidate.dirtyCount; i++) {
      require(dirty(i).holdsOld());
    }
    // The JDK can write to an array that a callback returns to it, and no barrier sees that.
    for (int i = 0; i < assignment.arrayCount; i++) {
      for (Slot cell : assignment.arrays[i].slots) {
        candidate.touchForWrite(cell);
      }
    }
  }

  @Override
  public void fix() {
    if (noted == OPEN) {
      noted = candidate.dirtyCount;
      seenWrites = candidate.writes;
      changedCount = 0;
      for (int i = 0; i < noted; i++) {
        Change change = dirty(i);
        if (change.note()) {
          changed[changedCount++] = change;
        }
      }
    }
  }

  @Override
  public void enter() {
    if (depth++ == 0) {
      fix();
      requireUntouched(noted);
      for (int i = 0; i < changedCount; i++) {
        changed[i].putOld();
      }
    }
  }

  @Override
  public void leave() {
    if (--depth == 0) {
      requireUntouched(0);
      for (int i = 0; i < changedCount; i++) {
        changed[i].putNew();
      }
    }
  }

  /**
   * The first so many dirty slots must still hold their new values, and the rest their old ones.
   */
  private void requireUntouched(int holdingNew) {
    if (seenWrites != candidate.writes || assignment.arrayCount > 0) {
      seenWrites = candidate.writes;
      for (int i = 0; i < candidate.dirtyCount; i++) {
        require(i < holdingNew ? dirty(i).holdsNew() : dirty(i).holdsOld());
      }
    }
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // The user's equals must not run here.
  public boolean existed(Object object) {
    // The input may hold a value in ways that no slot shows, such as a boxed argument.
    require(!Plain.isValue(object));
    for (int i = 0; i < assignment.liveCount; i++) {
      if (assignment.live[i].instance() == object) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean changed(Locations locations, boolean inside) {
    fix();
    for (int i = 0; i < changedCount; i++) {
      if (changed[i].isIn(locations) == inside) {
        return true;
      }
    }
    return false;
  }

  private Change dirty(int index) {
    Slot slot = candidate.dirty[index];
    Change change = bySlot[slot.id];
    if (change == null) {
      change = new Change(slot);
      bySlot[slot.id] = change;
    }
    return change;
  }

  private void require(boolean covered) {
    if (!covered) {
      throw monitor.stop();
    }
  }
}
