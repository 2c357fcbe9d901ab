package kinds;

import java.util.Set;
import java.util.TreeSet;

/** A set that is always sorted, and one that is an argument. */
public class Sets {
  static class Right {
    private final Set<Integer> items = new TreeSet<>();

    //@ requires !items.isEmpty();
    //@ ensures items.stream().allMatch(i -> i >= \result) && !taken.contains(\result);
    int takeLeast(Set<Integer> taken) {
      Integer least = items.iterator().next();
      taken.remove(least);
      return least;
    }
  }

  static class Wrong {
    private final Set<Integer> items = new TreeSet<>();

    //@ requires !items.isEmpty();
    //@ ensures items.stream().allMatch(i -> i >= \result) && !taken.contains(\result);
    int takeLeast(Set<Integer> taken) {
      Integer least = items.iterator().next();
      taken.remove(items.size());
      return least;
    }
  }
}
