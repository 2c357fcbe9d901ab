package shapes;

import java.util.ArrayList;
import java.util.List;

/** Stands where a contract would, and keeps what the tests pass to it. */
public final class ShapesContract {
  public static final List<Object[]> SEEN = new ArrayList<>();

  private ShapesContract() {}

  static void take(Object first, Object second) {
    SEEN.add(new Object[] {first, second, Shapes.counter});
  }

  static void remove(Shapes.Tree tree, int key) {
    if (key < 0) {
      throw new AssertionError("negative key");
    }
  }

  static void block(int millis) throws InterruptedException {
    Thread.sleep(millis);
  }
}
