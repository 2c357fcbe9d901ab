package general;

import java.util.function.IntBinaryOperator;

//> unspecified: general.Order general.Order$Raw general.Order$Length general.Order$Lookalike
public class Order implements Comparable<Order> {
  static IntBinaryOperator rule;
  final int n;

  Order(int n) { this.n = n; }

  static Order under(boolean bug, IntBinaryOperator faulty, int n) {
    rule = bug ? faulty : Integer::compare;
    return new Order(n);
  }

  //> inputs: compareTo(Order) this other third
  //> postcondition: compareTo(Order.under(BUG, (a, b) -> a < b ? -1 : 1, 0), new Order(1), new Order(2))
  //> says: compareTo is 0 for the object itself
  //> postcondition: compareTo(Order.under(BUG, (a, b) -> a - b, 0), new Order(Integer.MIN_VALUE), new Order(2))
  //> says: compareTo changes its sign when the objects are swapped
  //> postcondition: compareTo(Order.under(BUG, (a, b) -> Math.floorMod(a - b + 1, 3) - 1, 0), new Order(1), new Order(2))
  //> says: compareTo is transitive
  //> says: this.compareTo(other) = -1, other.compareTo(third) = -1, this.compareTo(third) = 1
  //> postcondition: compareTo(Order.under(BUG, (a, b) -> (a - b) / 2, 0), new Order(1), new Order(2))
  //> says: objects that compare as 0 compare alike with a third
  //> exception: compareTo(Order.under(BUG, (a, b) -> a / b - 1, 1), new Order(0), new Order(2))
  //> says: compareTo does not throw
  @Override public int compareTo(Order other) { return rule.applyAsInt(n, other.n); }

  //> passes: OrderRawContract.compareTo(new Order.Raw(), "foreign", new Order.Raw())
  //> passes: OrderRawContract.compareTo(new Order.Raw(), new Order.Raw(), new Order.Raw())
  @SuppressWarnings("rawtypes")
  static class Raw implements Comparable {
    int n;
    @Override public int compareTo(Object o) { return Integer.compare(n, ((Raw) o).n); }
  }

  //> passes: OrderLengthContract.compareTo(new Order.Length(), "a")
  static class Length implements Comparable<String> {
    @Override public int compareTo(String text) { return -text.length(); }
  }

  //> passes: OrderLookalikeContract.compareTo(new Order.Lookalike(), new Order.Lookalike())
  static class Lookalike {
    public int compareTo(Lookalike other) { return 1; }
  }
}
