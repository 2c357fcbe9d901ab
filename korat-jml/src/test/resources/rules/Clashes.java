/** In the default package, with the names of classes that contracts use. */
public class Clashes {
  //> postcondition: ClashesJmlContract.call(new Call(), new Frame(), BUG ? 0 : 1)
  //@ assignable call.n;
  //@ ensures result > 0 && call.n == \old(call.n) && thrown.n == 0 && Math.one() == 1;
  static void call(Call call, Frame thrown, int result) {}
}

class ClashesContract {}

class Frame {
  int n;
  //@ invariant n == 0;

  //> invariant: FrameContract.set(new Frame(), BUG ? 1 : 0)
  void set(int self) { n = self; }
}
