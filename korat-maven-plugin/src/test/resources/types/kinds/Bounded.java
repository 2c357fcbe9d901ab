package kinds;

/** Type variables with bounds. */
public class Bounded {
  static class Right<T extends Comparable<? super T>> {
    private T best;

    Right(T first) {
      best = first;
    }

    //@ ensures best.compareTo(item) >= 0 && best.compareTo(\old(best)) >= 0;
    <N extends Number> void offer(T item, N weight) {
      best = best.compareTo(item) < 0 ? item : best;
    }
  }

  static class Wrong<T extends Comparable<? super T>> {
    private T best;

    Wrong(T first) {
      best = first;
    }

    //@ ensures best.compareTo(item) >= 0 && best.compareTo(\old(best)) >= 0;
    <N extends Number> void offer(T item, N weight) {
      best = best.compareTo(item) > 0 ? item : best;
    }
  }
}
