package dev.korat.support;

import dev.korat.support.OldState.Part;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A set of locations, such as those of an assignable clause, named before the call. */
@SuppressWarnings({"PatternMatchingInstanceof", "ReferenceEquality"})
public final class Frame {
  /** Some slots of one object: a field by name, a range of cells, or with neither, all of them. */
  private static final class Slots {
    final Object object;
    final @Nullable String field;
    final long first;
    final long last;

    Slots(Object object, @Nullable String field, long first, long last) {
      this.object = object;
      this.field = field;
      this.first = first;
      this.last = last;
    }
  }

  private final List<Slots> members = new ArrayList<>();

  /** Adds a field of an object, or a static field of a class. */
  public void field(@Nullable Object object, String name) {
    if (object != null) {
      members.add(new Slots(object, name, 0, 0));
    }
  }

  /** Adds a data group, and says whether its members are still to be added. */
  public boolean group(@Nullable Object object, String name) {
    for (Slots slots : members) {
      if (slots.object == object && name.equals(slots.field)) {
        return false;
      }
    }
    field(object, name);
    return object != null;
  }

  /** Adds every field of an object or class, or every cell of an array. */
  public void all(@Nullable Object object) {
    cells(object, 0, Long.MAX_VALUE);
  }

  /** Adds the cells of an array between two indexes, both included. */
  public void cells(@Nullable Object array, long first, long last) {
    if (array != null) {
      members.add(new Slots(array, null, first, last));
    }
  }

  /** Describes the first change that lies inside, or else outside, this set; null if none does. */
  @Nullable Supplier<String> firstChange(OldState old, boolean inside) {
    for (Part part : old.changedParts()) {
      if (part.shape instanceof Contents) {
        if (holds(old, part.object, new ObjectSet()) == inside) {
          return () -> "the contents of " + path(old, part.object);
        }
        continue;
      }
      for (int i = 0; i < Array.getLength(part.before); i++) {
        int slot = i;
        if (!part.shape.sameSlot(part.before, part.after, slot) && has(part, slot) == inside) {
          return () ->
              path(old, part.object)
                  + part.shape.suffix(slot)
                  + " from "
                  + Describe.value(old, Array.get(part.before, slot))
                  + " to "
                  + Describe.value(Array.get(part.after, slot));
        }
      }
    }
    return null;
  }

  private boolean has(Part part, int slot) {
    for (Slots slots : members) {
      if (slots.object == part.object
          && (slots.field == null
              ? slots.first <= slot && slot <= slots.last
              : part.shape instanceof Fields
                  && ((Fields) part.shape).field(slot).getName().equals(slots.field))) {
        return true;
      }
    }
    return false;
  }

  /** A JDK container has no fields to name, so a location that held it stands for its contents. */
  private boolean holds(OldState old, Object container, ObjectSet seen) {
    if (!seen.add(container)) {
      return false;
    }
    for (Slots slots : members) {
      if (slots.object == container && slots.field == null) {
        return true;
      }
    }
    for (Part part : old.parts()) {
      for (int slot = slotOf(part, container, 0);
          slot >= 0;
          slot = slotOf(part, container, slot + 1)) {
        if (part.shape instanceof Contents ? holds(old, part.object, seen) : has(part, slot)) {
          return true;
        }
      }
    }
    return false;
  }

  private static int slotOf(Part part, Object value, int from) {
    if (part.before instanceof Object[]) {
      Object[] values = (Object[]) part.before;
      for (int slot = from; slot < values.length; slot++) {
        if (values[slot] == value) {
          return slot;
        }
      }
    }
    return -1;
  }

  /** The shortest way to an object before the call, such as {@code this.root.left}. */
  private static String path(OldState old, Object object) {
    if (object instanceof Class) {
      return ((Class<?>) object).getSimpleName();
    }
    for (int i = 0; i < old.roots().length; i++) {
      if (old.roots()[i] == object) {
        return old.names()[i];
      }
    }
    for (Part part : old.parts()) {
      int slot = slotOf(part, object, 0);
      if (slot >= 0) {
        return path(old, part.object) + part.shape.suffix(slot);
      }
    }
    throw new IllegalStateException("A recorded object has no holder");
  }
}
