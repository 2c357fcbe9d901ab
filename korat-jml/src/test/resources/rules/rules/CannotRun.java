package rules;

public class CannotRun {
  //@ ghost int steps = 0;
  //@ model \set<Integer> history;
  //@ model int vague;
  //@ represents vague \such_that vague > 0; //> unchecked: \such_that
  //@ invariant steps >= 0; //> unchecked: ghost field steps
  //@ model class Trace { int length; } //> unchecked: model type
  //@ model Trace trace;
  //@ axiom true; //> unchecked: axiom

  //> postcondition: rest(new CannotRun(), BUG)
  //@ ensures steps == 1 && false; //> unchecked: ghost field steps
  //@ ensures (* it works *); //> unchecked: informal
  //@ ensures history.size() > 0; //> unchecked: JML's own types
  //@ ensures vague > 0; //> unchecked: \such_that
  //@ ensures \subset(\singleton(steps), \locset(a, b)); //> unchecked: \subset
  //@ ensures trace.length > 0; //> unchecked: JML's own types
  //@ ensures this.owner != null; //> unchecked: model library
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

  static class Key {
    int[] cells = {};
    //@ model \locset footprint;
    //@ represents footprint = cells, cells[*]; //> unchecked: KeY
    //@ accessible \inv: footprint; //> unchecked: accessible

    //> stale: CannotRunKeyContract.sum(new CannotRun.Key(), 0)
    /*@ normal_behavior name "positive";
      @ requires n > 0;
      @ ensures \result == (\bsum int i; 0; n; i); //> unchecked: \bsum
      @ assignable<heap> footprint; //> unchecked: KeY
      @*/
    int sum(int n) { return 0; }
  }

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
