package rules;

public class Cases {
  //> postcondition: overlap(2, BUG)
  //> says: ensures \result % 2 == 0
  //> passes: overlap(1, true)
  //> stale: overlap(-1, false)
  /*@   requires n > 0;
    @   ensures \result > 0;
    @ also
    @   pre n % 2 == 0;
    @   post_redundantly true;
    @   ensures \result % 2 == 0;
    @*/
  public static int overlap(int n, boolean bug) { return bug ? 1 : n; }

  //> postcondition: nested(3, true, BUG)
  //> postcondition: nested(-3, false, BUG)
  //> stale: nested(0, true, false)
  /*@ requires n != 0;
    @ old int twice = 2 * n;
    @ {|
    @   requires up;
    @   old int next = twice + 1;
    @   ensures \result == next;
    @ also
    @   requires !up;
    @   old int next = twice - 1;
    @   {| requires n < 0; ensures \result == next; also requires n > 0; ensures false; |}
    @ |}
    @*/
  public static int nested(int n, boolean up, boolean bug) { return 2 * n + (up != bug ? 1 : -1); }

  //> passes: scoped(new int[0])
  /*@ requires a.length > 0; old int first = a[0]; ensures first == a[0];
    @ also requires a.length == 0; ensures true; @*/
  public static void scoped(int[] a) {}

  //> postcondition: entryValues(1, new int[1], BUG)
  //@ ensures \result == n && a[0] == 7;
  public static int entryValues(int n, int[] a, boolean bug) {
    a[0] = 7;
    a = new int[1];
    n++;
    return bug ? n : n - 1;
  }

  //@ public code normal_behavior ensures \result == 1;
  //@ also ensures \result > 0;
  int own(int n) { return 1; }

  static class Overriding extends Cases {
    //> postcondition: CasesOverridingContract.own(new Cases.Overriding(), BUG ? 0 : 2)
    @Override int own(int n) { return n; }
  }

  //> postcondition: afterHeader(BUG)
  public static boolean afterHeader(boolean bug) /*@ ensures \result; @*/ { return !bug; }

  //> postcondition: sizeIntBoolean(1, BUG); sizeIntArrayBoolean(new int[0], false)
  //@ ensures \result == 1;
  static int size(int n, boolean bug) { return bug ? 0 : 1; }

  //@ ensures \result == 0;
  static int size(int[] n, boolean bug) { return 0; }
}
