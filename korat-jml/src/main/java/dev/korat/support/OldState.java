package dev.korat.support;

import java.io.Closeable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The state that was reachable before a call. Objects keep their identity: to evaluate an
 * expression in the old state, the changed ones get their old values back for a while.
 */
@SuppressWarnings("PatternMatchingInstanceof")
public final class OldState {
  /** One shape of one object, with the values that it had. */
  static final class Part {
    final Object object;
    final Shape shape;
    final Object before;
    Object after;
    @Nullable Part next;

    Part(Object object, Shape shape) {
      this.object = object;
      this.shape = shape;
      this.before = shape.capture(object);
      this.after = before;
    }
  }

  private final String[] names;
  private final @Nullable Object[] roots;
  private final Class<?>[] statics;
  private final List<Part> parts = new ArrayList<>();
  private final IdentityHashMap<Object, @Nullable Part> known = new IdentityHashMap<>(8);
  private final List<Object> objects = new ArrayList<>();
  private @Nullable List<Part> changed;
  private int depth;

  /** Records all that the named roots and the static fields of some classes lead to. */
  public OldState(String[] names, @Nullable Object[] roots, Class<?>... statics) {
    this.names = names;
    this.roots = roots;
    this.statics = statics;
    for (Object root : roots) {
      add(root);
    }
    for (Class<?> type : statics) {
      parts.add(new Part(type, Fields.ofStatics(type)));
    }
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      if (part.before instanceof Object[]) {
        Object[] values = (Object[]) part.before;
        for (int slot = 0; slot < values.length; slot++) {
          if (part.shape.isReference(slot)) {
            add(values[slot]);
          }
        }
      }
    }
  }

  /** The objects that some roots lead to now, the roots among them. */
  public static Object[] reachable(@Nullable Object... roots) {
    return new OldState(new String[0], roots).objects.toArray();
  }

  private void add(@Nullable Object object) {
    if (object == null || known.containsKey(object)) {
      return;
    }
    Part first = null;
    for (Shape shape : Shape.of(object.getClass())) {
      Part part = new Part(object, shape);
      part.next = first;
      first = part;
      parts.add(part);
    }
    known.put(object, first);
    objects.add(object);
  }

  /** Whether an object was reachable before the call. */
  public boolean existed(Object object) {
    return known.containsKey(object);
  }

  /** Puts the old values back, until the matching {@link #leave}. */
  public void enter() {
    if (depth++ == 0) {
      swap(true);
    }
  }

  /** Returns to the state after the call. */
  public void leave() {
    if (--depth == 0) {
      swap(false);
    }
  }

  /** Puts the old values back for good. It can be done again after further changes. */
  void rollBack() {
    changed = null;
    swap(true);
  }

  /**
   * Before the call: undoes what a specification wrote, and forgets that anyone asked for changes.
   */
  void restart() {
    rollBack();
    changed = null;
  }

  /** Whether every object has its state on record, or has none that can change. */
  boolean isComplete() {
    for (Object object : objects) {
      boolean recorded =
          known.get(object) != null && !(object instanceof Random || object instanceof Closeable);
      if (!recorded && !isConstant(object)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isConstant(Object object) {
    return object instanceof String
        || object instanceof Enum
        || object instanceof Class
        || object.getClass() == Object.class
        || object.getClass().getName().startsWith("java.math.")
        || object.getClass().getName().startsWith("java.time.")
        || Seq.isValue(object);
  }

  private void swap(boolean back) {
    boolean containers = false;
    for (Part part : changedParts()) {
      if (part.shape instanceof Contents) {
        containers = true;
      } else {
        part.shape.restore(part.object, back ? part.before : part.after);
      }
    }
    if (containers) {
      // Containers hash and compare their elements, so they come after the fields. The fields of a
      // container's subclass come once more, since its overriding methods may have counted.
      for (Part part : changedParts()) {
        if (part.shape instanceof Contents) {
          for (Part p = part; p != null; p = p.next) {
            p.shape.restore(p.object, back ? p.before : p.after);
          }
        }
      }
    }
  }

  /** The parts that the call changed, as of the first time that anyone asks. */
  List<Part> changedParts() {
    if (changed == null) {
      changed = new ArrayList<>();
      for (Part part : parts) {
        if (!(part.shape instanceof Contents) || ((Contents) part.shape).isMutable()) {
          part.after = part.shape.capture(part.object);
          if (!part.shape.same(part.before, part.after)) {
            changed.add(part);
          }
        }
      }
    }
    return changed;
  }

  /** The objects reachable before the call, and unless the old state is entered, after it. */
  Object[] objects(@Nullable Object result) {
    if (depth > 0) {
      return objects.toArray();
    }
    List<@Nullable Object> starts = new ArrayList<>(objects);
    starts.add(result);
    for (Part part : changedParts()) {
      if (part.object instanceof Class) {
        Collections.addAll(starts, (Object[]) part.after);
      }
    }
    return reachable(starts.toArray());
  }

  /** The objects that were reachable before the call. */
  List<Object> recorded() {
    return objects;
  }

  /** A new record of the same roots and classes. */
  OldState now() {
    return new OldState(names, roots, statics);
  }

  String[] names() {
    return names;
  }

  @Nullable Object[] roots() {
    return roots;
  }

  /** Every part, nearest to the roots first. */
  List<Part> parts() {
    return parts;
  }

  /** The parts of an object as a chain, its contents before its fields. */
  @Nullable Part partsOf(Object object) {
    return known.get(object);
  }
}
