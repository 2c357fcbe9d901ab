package dev.korat.engine.hook;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Stands in for the support class {@code Frame} in the quick copy of a contract. */
@SuppressWarnings("ReferenceEquality") // A location belongs to one object, whatever it equals.
public final class QuickFrame implements Past.Locations {
  /** A field by name, or else a range of fields or cells. */
  private record Member(
      Object object, @Nullable String field, long first, long last, @Nullable Member next) {}

  private @Nullable Member members;

  public void field(@Nullable Object object, String name) {
    if (object != null) {
      members = new Member(object, name, 0, 0, members);
    }
  }

  public boolean group(@Nullable Object object, String name) {
    for (Member at = members; at != null; at = at.next) {
      if (at.object == object && name.equals(at.field)) {
        return false;
      }
    }
    field(object, name);
    return object != null;
  }

  public void all(@Nullable Object object) {
    cells(object, 0, Long.MAX_VALUE);
  }

  public void cells(@Nullable Object array, long first, long last) {
    if (array != null) {
      members = new Member(array, null, first, last, members);
    }
  }

  /**
   * Null if there is no such change. A message comes from the original, so this one has no words.
   */
  public @Nullable Supplier<String> firstChange(QuickOldState old, boolean inside) {
    return old.past.changed(this, inside) ? () -> "" : null;
  }

  @Override
  public boolean has(Object object, @Nullable String field, int index) {
    for (Member at = members; at != null; at = at.next) {
      if (at.object == object
          && (at.field == null ? at.first <= index && index <= at.last : at.field.equals(field))) {
        return true;
      }
    }
    return false;
  }
}
