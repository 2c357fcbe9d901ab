package kinds;

import java.util.ArrayList;

/** A subclass of a class of the JDK that has state. */
public class ConcreteLists {
  @SuppressWarnings("serial")
  static class Bag extends ArrayList<Integer> {}

  static class Right {
    //@ requires !bag.isEmpty();
    //@ ensures \result == bag.get(bag.size() - 1);
    static int last(Bag bag) {
      return bag.get(bag.size() - 1);
    }
  }

  static class Wrong {
    //@ requires !bag.isEmpty();
    //@ ensures \result == bag.get(bag.size() - 1);
    static int last(Bag bag) {
      return bag.get(0);
    }
  }
}
