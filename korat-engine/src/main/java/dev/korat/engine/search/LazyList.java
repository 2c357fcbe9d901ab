package dev.korat.engine.search;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Stands for a list while a predicate runs, so that elements that it skips are not varied. */
final class LazyList extends AbstractList<@Nullable Object> implements RandomAccess {
  private final BuiltNode node;
  private @Nullable List<@Nullable Object> written;

  LazyList(BuiltNode node) {
    this.node = node;
  }

  @Override
  public int size() {
    return written == null ? node.slots.length : written.size();
  }

  @Override
  public @Nullable Object get(int index) {
    return written == null ? node.valueAt(Objects.checkIndex(index, size())) : written.get(index);
  }

  @Override
  public @Nullable Object set(int index, @Nullable Object element) {
    return writable().set(index, element);
  }

  @Override
  public void add(int index, @Nullable Object element) {
    writable().add(index, element);
    modCount++;
  }

  @Override
  public @Nullable Object remove(int index) {
    modCount++;
    return writable().remove(index);
  }

  private List<@Nullable Object> writable() {
    if (written == null) {
      written = new ArrayList<>(this);
    }
    return written;
  }
}
