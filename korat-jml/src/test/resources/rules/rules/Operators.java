package rules;

public class Operators {
  //> postcondition: implies(!BUG, false, false); implies(true, BUG, false)
  //@ ensures a ==> b ==> c;
  public static void implies(boolean a, boolean b, boolean c) {}

  //> postcondition: loose(true, false, !BUG)
  //@ ensures a || b ==> c <==> true;
  public static void loose(boolean a, boolean b, boolean c) {}

  //> postcondition: follows(false, BUG)
  //@ ensures a <== b;
  public static void follows(boolean a, boolean b) {}

  //> postcondition: differs(true, BUG)
  //@ ensures a <=!=> b ? true : false;
  public static void differs(boolean a, boolean b) {}

  //> postcondition: chain(BUG ? 3 : 2, 3)
  //> postcondition: chain(BUG ? -1 : 0, 3)
  //@ ensures 0 <= i < n <= 3 && 9 > n >= i;
  public static void chain(int i, int n) {}

  //> passes: guarded(new int[0])
  //@ ensures a.length > 0 ==> a[0] == 0;
  //@ ensures a.length == 0 || a[0] == 0;
  //@ ensures a.length == 0 ? true : a[0] == 0;
  public static void guarded(int[] a) {}

  //> undefined: unguarded(new int[BUG ? 0 : 1])
  //> says: ArrayIndexOutOfBoundsException
  //@ ensures a.length == 0 | !(a[0] == 1);
  public static void unguarded(int[] a) {}

  //> stale: undefinedInput(0)
  //@ requires 1 / n >= 0;
  public static void undefinedInput(int n) {}

  //> postcondition: types(BUG ? new StringBuilder() : "")
  //@ ensures \typeof(o) == \type(String) && \typeof(o) <: \type(Comparable<String>);
  //@ ensures \elemtype(\type(int[])) == \type(int);
  public static void types(Object o) {}

  //> postcondition: labels(BUG ? 0 : 1)
  //@ ensures (\lbl positive n > 0) && \lbl(small, n < 9) && (\let int m = n + 1; m > 1);
  public static void labels(int n) {}

  //> postcondition: elements(new String[] {BUG ? null : ""})
  //@ ensures \nonnullelements(a);
  public static void elements(/*@ nullable @*/ String[] a) {}

  //> postcondition: keywords(1, new int[] {BUG ? 0 : 1}, 1)
  //@ requires requires > 0 && pure == 1;
  //@ ensures \forall int in; 0 <= in < old.length; old[in] == requires;
  public static void keywords(int requires, int[] old, int pure) {}
}
