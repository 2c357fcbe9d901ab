package dev.korat.engine.search;

import dev.korat.engine.hook.Heap;
import dev.korat.engine.hook.Inputs;
import dev.korat.engine.hook.Monitor;
import org.jspecify.annotations.Nullable;

/** Finds the slots behind each access that instrumented code reports, and touches them. */
final class Accesses implements Heap, Inputs {
  /** Arrays that escape in arrays are followed this deep; beyond it they may form a cycle. */
  private static final int MAX_NESTING = 8;

  private final Candidate candidate;
  private final Assignment assignment;
  private final Monitor monitor;

  Accesses(Candidate candidate, Monitor monitor) {
    this.candidate = candidate;
    this.assignment = candidate.assignment;
    this.monitor = monitor;
  }

  private void read(Slot slot) {
    candidate.touch(slot);
    slot.observed = true;
  }

  private void write(Slot slot) {
    candidate.touchForWrite(slot);
    slot.observed = true;
  }

  @Override
  public long bits(int input) {
    Slot slot = assignment.roots.slots[input];
    read(slot);
    return slot.constant.bits();
  }

  @Override
  public @Nullable Object reference(int input) {
    Slot slot = assignment.roots.slots[input];
    read(slot);
    return slot.value();
  }

  @Override
  public void read(int id) {
    Slot slot = field(id);
    if (slot != null) {
      read(slot);
    }
  }

  @Override
  public void write(int id) {
    Slot slot = field(id);
    if (slot != null) {
      write(slot);
    }
  }

  @Override
  public void readCell(Object array, int index) {
    Slot slot = cell(array, index);
    if (slot != null) {
      read(slot);
    }
  }

  @Override
  public int unreadCell(Object array, int index) {
    Slot slot = cell(array, index);
    return slot == null || slot.ready ? 0 : slot.id;
  }

  @Override
  public void writeCell(Object array, int index) {
    Slot slot = cell(array, index);
    if (slot != null) {
      write(slot);
    }
  }

  /** Code can keep an object, or a clone with its marks, after the candidate has let go of it. */
  private @Nullable Slot field(int id) {
    Slot slot = assignment.store.slot(id);
    return slot != null && slot.holder.live ? slot : null;
  }

  private @Nullable Slot cell(Object array, int index) {
    ArrayNode node = find(array);
    return node != null && index >= 0 && index < node.slots.length ? node.slots[index] : null;
  }

  @SuppressWarnings("ReferenceEquality") // Arrays are looked up by identity.
  private @Nullable ArrayNode find(Object array) {
    for (int i = 0; i < assignment.arrayCount; i++) {
      if (assignment.arrays[i].array == array) {
        return assignment.arrays[i];
      }
    }
    return null;
  }

  @Override
  public void escape(Object array) {
    if (assignment.arrayCount > 0 && !escapeWithin(array, MAX_NESTING)) {
      exposeAll();
    }
  }

  private boolean escapeWithin(Object array, int nesting) {
    ArrayNode node = find(array);
    if (node != null) {
      exposeNode(node);
    }
    if (array instanceof Object[] cells) {
      for (Object cell : cells) {
        if (cell != null
            && cell.getClass().isArray()
            && (nesting == 0 || !escapeWithin(cell, nesting - 1))) {
          return false;
        }
      }
    }
    return true;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // The user's equals must not run here.
  public void expose(Object object) {
    for (int i = 0; i < assignment.liveCount; i++) {
      if (assignment.live[i] instanceof ObjectNode node && node.instance() == object) {
        exposeNode(node);
        return;
      }
    }
  }

  @Override
  public void exposeAll() {
    for (int i = 0; i < assignment.liveCount; i++) {
      exposeNode(assignment.live[i]);
    }
  }

  @Override
  public boolean share() {
    if (candidate.building == 0) {
      exposeAll();
    }
    return candidate.building == 0;
  }

  @Override
  public long position() {
    long hash = 0;
    for (Slot slot : assignment.stack) {
      hash = 31 * hash + (slot == null ? 0 : slot.option);
    }
    return hash;
  }

  Candidate candidate() {
    return candidate;
  }

  /** The contract copies the whole input before and after the call, which depends on none of it. */
  private void exposeNode(Node node) {
    // A quantifier over old cells exposes its array once for each of them.
    long moment = 2 * candidate.restores + (monitor.recording ? 1 : 0);
    if (node.exposed == moment && node.slots.length > 0) {
      candidate.touchForWrite(node.slots[0]);
      return;
    }
    for (Slot slot : node.slots) {
      candidate.touchForWrite(slot);
      slot.observed |= monitor.recording;
    }
    node.exposed = moment;
  }
}
