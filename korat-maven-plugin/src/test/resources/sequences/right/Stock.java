package right;

import java.util.HashSet;
import java.util.Set;

/** Each precondition reads the set, and none says how it relates to the count. */
public class Stock {
  private final Set<String> names = new HashSet<>();
  private int count;

  public /*@ pure @*/ boolean has(String name) { return names.contains(name); }

  //@ requires !has(name);
  //@ ensures \result > 0;
  public int list(String name) { names.add(name); return ++count; }

  //@ requires has(name);
  //@ ensures \result >= 0;
  public int drop(String name) { names.remove(name); return --count; }
}
