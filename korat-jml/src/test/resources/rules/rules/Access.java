package rules;

import java.util.*;
import static java.lang.Math.abs;

import java.util.function.Function;

public class Access<T extends Comparable<T>> {
  private static final int LIMIT = 3;
  private static final class Entry<T> { private T key; private Entry(T key) { this.key = key; } T key() { return key; } }

  private final List<Entry<T>> entries = new ArrayList<>();
  private final Comparator<Entry<T>> order = Comparator.comparing(Entry::key);
  private /*@ nullable @*/ Entry<?>[] table = new Entry<?>[1];

  //> postcondition: Access<String> a = new Access<>(); add(a, "a"); add(a, BUG ? "A" : "b")
  //@ requires entries.size() < LIMIT;
  //@ ensures entries.stream().map(Entry::key).anyMatch(key::equals) && table[0] instanceof Entry;
  //@ ensures ((Entry<?>) (Object) table[0]).key == key && new Entry<T>(key).key().compareTo(key) == 0;
  //@ ensures \forall int i; 0 < i < entries.size(); order.compare(entries.get(i - 1), entries.get(i)) < 0;
  //@ ensures entries.stream().sorted((x, y) -> x.key.compareTo(y.key)).map(e -> e.key).toArray(Object[]::new).length > 0;
  public void add(T key) { entries.add(new Entry<>(key)); table[0] = new Entry<>(key); }

  private static String kind(int n) { return "int"; }
  static String kind(long n) { return "long"; }
  static String kind(Object o) { return "object"; }
  static String kind(String s) { return "string"; }
  static String kind(int... all) { return "many"; }

  //> postcondition: overloads(1, List.of("a"), BUG)
  //@ ensures kind(n + 1).equals("int") && kind(n + 1L).equals("long") && kind(n, n).equals("many");
  //@ ensures kind(list.get(0)).equals("string") && kind((Object) "").equals("object") && abs(-n) == n;
  //@ ensures String.format("%d%s", n * 2, list).equals("2[a]") && Arrays.asList(n, n).size() == 2 != bug;
  //@ ensures ((Function<String, Integer>) s -> { int l = s.length(); return l + n; }).apply("ab") == 3;
  static void overloads(int n, List<String> list, boolean bug) {}

  class Cursor {
    int index;
    //@ invariant 0 <= index <= entries.size();

    //> invariant: AccessCursorContract.newCursor(new Access<String>(), BUG ? 1 : 0)
    Cursor(int index) { this.index = index + entries.size(); }

    boolean hasNext() { return index < entries.size(); }
  }

  //> postcondition: checkEquals(new Access<String>(), BUG ? "" : 1)
  //@ ensures \result == (o instanceof Integer);
  @Override public boolean equals(Object o) { return true; }
}
