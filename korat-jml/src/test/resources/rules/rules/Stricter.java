package rules;

public class Stricter extends Heir {
  //> postcondition: step(new Stricter(), BUG ? -2 : -1)
  //> postcondition: step(new Stricter(), BUG ? 2 : 1)
  //@ also
  //@ requires by < 0;
  //@ ensures \result == -by && ((base.Base) this).size == 1;
  @Override public int step(int by) { return 1; }
}
