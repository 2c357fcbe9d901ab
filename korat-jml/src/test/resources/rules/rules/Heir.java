package rules;

//> targets: Heir() step(int) inherited()
public class Heir extends base.Base implements base.Counter {
  public int count;
  int size = -1;

  //> postcondition: step(new Heir(), BUG ? 2 : 1)
  //> says: Counter.java
  //> stale: step(new Heir(), 0)
  @Override public int step(int renamed) { return 1; }

  //> invariant: Heir h = new Heir(); h.count = BUG ? 2 : 0; inherited(h)
  //> says: Base.java
  @Override protected void inherited() { shrink(count); }
}
