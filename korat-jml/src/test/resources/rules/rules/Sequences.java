package rules;

public class Sequences {
  interface Pile<T> {
    //@ public model instance \seq<T> items;

    //@ assignable items;
    //@ ensures items == \old(items).prepend(item) && items[0] == item;
    //@ ensures items.tail() == \old(items) && \old(items.length) == items.length() - 1;
    void push(T item, boolean bug);
  }

  static class Linked<T> implements Pile<T> {
    static class Node<T> { T item; Node<T> next; }

    /*@ nullable @*/ Node<T> top; //@ in items;
    //@ represents items = from(top);
    //@ model pure \seq<T> from(nullable Node<T> n) { return n == null ? \seq.<T>empty() : from(n.next).prepend(n.item); }

    //> postcondition: SequencesLinkedContract.push(Sequences.linked(), "b", BUG)
    //> says: items = Seq["b"]
    public void push(T item, boolean bug) {
      Node<T> node = new Node<>();
      node.item = item;
      node.next = bug ? null : top;
      top = node;
    }
  }

  static Linked<String> linked() {
    Linked<String> pile = new Linked<>();
    pile.push("a", false);
    return pile;
  }

  int[] cells = {1000, 2000, 3000}; //@ in values; maps cells[*] \into values;
  //@ model seq<Integer> values;
  //@ represents values = upTo(cells.length);
  //@ model pure seq<Integer> upTo(int n) { return n == 0 ? seq.<Integer>empty() : upTo(n - 1).append(cells[n - 1]); }

  //> postcondition: set(new Sequences(), 1, 5000, BUG)
  //> says: values[k] = 0
  //@ assignable values[i];
  //@ ensures \forall int k; 0 <= k < values.size && k != i; values[k] == \old(values[k]);
  //@ ensures values == \old(values).put(i, value);
  void set(int i, int value, boolean bug) {
    cells[i] = value;
    if (bug) cells[0] = 0;
  }

  //> postcondition: rotate(new Sequences(), BUG)
  //@ old \seq<Integer> before = values;
  //@ ensures values == before[1..2] + \seq.of(before.head());
  //@ ensures before.tail(1) < values && values <= values && !(values < values) && values != before;
  //@ ensures \seq.of(values).append(before)[1][0] == 1000 && values.insert(0, 7).head(1).eq(\seq.of(7));
  //@ ensures seq.equals(before.add(0, 7).add(1000).remove(0).remove(0), values) && values[2L] == 1000;
  void rotate(boolean bug) { cells = new int[] {cells[1], cells[2], cells[bug ? 1 : 0]}; }

  //> postcondition: max(new Sequences(), BUG)
  //@ ensures \forall int v; values.contains(v); v <= \result;
  int max(boolean bug) { return cells[bug ? 1 : 2]; }

  //> undefined: last(new Sequences(), BUG)
  //> says: outside a \\seq of length 3
  //@ ensures values[\result] > 0;
  //@ ensures \forall \seq<Integer> s; s.length < 0; //> unchecked: finite range
  int last(boolean bug) { return bug ? 3 : 2; }

  //> postcondition: gcd(Integer.MIN_VALUE, 0, BUG)
  //> says: Math.gcd(a, b) = 2147483648
  //@ ensures \result == Math.gcd(a, b);
  static long gcd(int a, int b, boolean bug) { return b != 0 ? gcd(b, a % b, bug) : bug ? Math.abs(a) : Math.abs((long) a); }

  //> postcondition: abs(-0.0, BUG)
  //@ requires Math.isNegativeZero(x);
  //@ ensures Double.isPositiveZero(\result) && !java.lang.Math.isNegativeZero(\result);
  static double abs(double x, boolean bug) { return bug && x >= 0 ? x : Math.abs(x); }
}
