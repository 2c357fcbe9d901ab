package shapes;

import java.io.IOException;

/** Classes whose objects are built by calls. */
public class Piles {
  public static class BoundedStack<T extends Comparable<T>> {
    private final java.util.ArrayList<T> items = new java.util.ArrayList<>();

    public void push(T item) throws IOException {
      items.add(item);
    }

    public T pop() {
      return items.remove(items.size() - 1);
    }
  }

  public static final class FrozenList<T> {
    private final T head;
    private final FrozenList<T> tail;

    private FrozenList(T head, FrozenList<T> tail) {
      this.head = head;
      this.tail = tail;
    }

    public static <T> FrozenList<T> empty() {
      return new FrozenList<>(null, null);
    }

    public FrozenList<T> plus(T item) {
      return new FrozenList<>(item, this);
    }
  }
}
