package rules;

public class CannotRun {
  //@ ghost int steps = 0;
  //@ model \seq<Integer> history;
  //@ model int vague;
  //@ represents vague \such_that vague > 0; //> unchecked: \such_that
  //@ invariant steps >= 0; //> unchecked: ghost field steps
  //@ axiom true; //> unchecked: axiom

  //> postcondition: rest(new CannotRun(), BUG)
  //@ ensures steps == 1 && false; //> unchecked: ghost field steps
  //@ ensures (* it works *); //> unchecked: informal
  //@ ensures history.size() > 0; //> unchecked: JML's own types
  //@ ensures vague > 0; //> unchecked: \such_that
  //@ ensures \subset(\singleton(steps), \locset(a, b)); //> unchecked: \subset
  //@ accessible \nothing; //> unchecked: accessible
  //@ assignable steps, history;
  //@ ensures \result;
  boolean rest(boolean bug) {
    //@ assert false; //> unchecked: inside a body
    //@ loop_invariant false //> unchecked: inside a body
    //@   && true;
    for (int i = 0; i < 1; i++) {}
    return !bug;
    //@ set steps = 1; //> unchecked: inside a body
  }

  //> untestable: blocked(int)
  //@ requires (* n is prime *); //> unchecked: informal
  //@ ensures false; //> unchecked: not tested
  void blocked(int n) {}

  static class Tied {
    int size;
    //@ ghost int count;
    //@ invariant size == count; //> unchecked: ghost field count

    //> untestable: grow()
    void grow() {}
  }

  interface Lonely {
    //> untestable: alone()
    //@ ensures \result > 0; //> unchecked: not tested
    int alone();
  }

  static class Link {
    Link next;
    /*@ pure @*/ int length() { return next == null ? 1 : 1 + next.length(); } //> unchecked: linked structures
  }
}
