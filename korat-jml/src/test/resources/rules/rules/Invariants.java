package rules;

import java.util.*;

//> targets: Invariants(int) set(int) fail(int) take(Invariants, int) spoil(int) copy(int) get(String) unlimit(int) valid(Invariants)
public class Invariants {
  static class Part {
    int size;
    //@ invariant size >= 0;
  }

  static class SmallPart extends Part {
    //@ invariant size < 5;
  }

  static int limit = 9;
  //@ static invariant limit > 0;

  int value;
  //@ public invariant value >= 0;
  final List<Part[]> parts = new ArrayList<>(List.<Part[]>of(new Part[] {new SmallPart()}));

  //> invariant: newInvariants(BUG ? -1 : 0)
  public Invariants(int value) { this.value = value; }

  //> invariant: set(new Invariants(1), BUG ? -1 : 0)
  //> says: where  value = -1
  //> stale: set(new Invariants(-1), 0)
  //> stale: Invariants x = new Invariants(1); x.parts.get(0)[0].size = 5; set(x, 0)
  public void set(int value) { this.value = value; }

  //> invariant: fail(new Invariants(1), BUG ? -1 : 0)
  void fail(int value) { this.value = value; throw new IllegalStateException(); }

  //> invariant: take(new Invariants(1), new Invariants(1), BUG ? 2 : 1)
  //> stale: take(new Invariants(1), new Invariants(-1), -1)
  protected void take(Invariants other, int amount) { other.value -= amount; }

  //> invariant: spoil(new Invariants(1), BUG ? 5 : 4)
  //> says: invariant size < 5
  public void spoil(int size) { parts.get(0)[0].size = size; }

  //> invariant: copy(BUG ? -1 : 0)
  public static Invariants copy(int value) { return new Invariants(value); }

  //> exception: get(new Invariants(1), BUG ? "null" : "")
  public String get(String what) { return what.isEmpty() ? null : get("").trim(); }

  //> invariant: try { unlimit(BUG ? 0 : 1); } finally { Invariants.limit = 9; }
  public static void unlimit(int to) { limit = to; }

  //> postcondition: valid(new Invariants(BUG ? -1 : 0))
  //@ ensures \invariant_for(other);
  private static /*@ helper @*/ void valid(Invariants other) {}

  private void unspecified() {}

  /*@ helper @*/ void breaks() { value = -1; }
}
