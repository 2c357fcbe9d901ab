package mixed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The JDK's collections, and old values of them. */
public class Stock {
  private final Map<String, Integer> counts = new HashMap<>();

  //@ invariant counts.values().stream().allMatch(count -> 0 < count && count <= 1000);

  //@ requires 0 < amount <= 1000 - count(item);
  //@ ensures count(item) == \old(count(item)) + amount;
  public void add(String item, int amount) { counts.merge(item, amount, Integer::sum); }

  //@ requires count(item) > 0;
  //@ ensures count(item) == \old(count(item)) - 1;
  public void take(String item) { counts.compute(item, (key, count) -> count == 1 ? null : count - 1); }

  //@ ensures \result >= 0;
  public /*@ pure @*/ int count(String item) { return counts.getOrDefault(item, 0); }

  //@ ensures \result <==> count(item) > 0;
  public /*@ pure @*/ boolean has(String item) { return counts.containsKey(item); }

  //@ ensures !has(item) && kinds() >= \old(kinds()) - 1;
  public void drop(String item) { counts.remove(item); }

  //@ ensures \result == counts.size();
  public /*@ pure @*/ int kinds() { return counts.size(); }

  //@ ensures \result >= kinds();
  public /*@ pure @*/ int total() { return counts.values().stream().mapToInt(count -> count).sum(); }

  //@ ensures \result.size() == kinds() && \result.containsAll(counts.keySet());
  public List<String> items() { return new ArrayList<>(new java.util.TreeSet<>(counts.keySet())); }

  //@ ensures kinds() == 0;
  public void clear() { counts.clear(); }
}
