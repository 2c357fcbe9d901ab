package modern;

import module java.base;

public class Patterns {
  sealed interface Term {}
  record Num(int value) implements Term {}
  record Neg(Term term) implements Term {}

  static class Checked {
    final int n;

    //> postcondition: PatternsCheckedContract.newChecked(BUG ? -1 : 1)
    //@ ensures this.n == n;
    Checked(int n) {
      int kept = Math.abs(n);
      super();
      this.n = kept;
    }
  }

  //> postcondition: sign(new Patterns.Neg(new Patterns.Num(2)), BUG ? 1 : -1)
  //> postcondition: sign(new Patterns.Num(0), BUG ? 1 : 0)
  /*@ ensures \result == switch (term) {
    @   case Num n when n.value() == 0 -> 0;
    @   case Num _ -> 1;
    @   case Neg(Num(int value)) -> -Integer.signum(value);
    @   case Neg(_) -> 0;
    @ };
    @ ensures term instanceof Neg(var inner) ==> List.of(inner).stream().allMatch(_ -> true); @*/
  static int sign(Term term, int answer) { return answer; }
}
