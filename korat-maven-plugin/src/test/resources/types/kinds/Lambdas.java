package kinds;

import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Functions whose results depend on their arguments. */
public class Lambdas {
  static class Right {
    //@ ensures \result == (keep.test(x) ? map.apply(x) : fallback.get());
    static int mapIf(int x, Predicate<Integer> keep, Function<Integer, Integer> map, Supplier<Integer> fallback) {
      return keep.negate().test(x) ? fallback.get() : map.apply(x);
    }
  }

  static class Wrong {
    //@ ensures \result == (keep.test(x) ? map.apply(x) : fallback.get());
    static int mapIf(int x, Predicate<Integer> keep, Function<Integer, Integer> map, Supplier<Integer> fallback) {
      return !keep.test(map.apply(x)) ? fallback.get() : map.apply(x);
    }
  }
}
