package general;

//> unspecified: general.Mixed general.Mixed$Heir general.Mixed$User general.Mixed$Shape general.Mixed$Sized general.Mixed$Box
//> targets: half(int)
public class Mixed {
  //@ ensures \result <= n || n < 0;
  public int half(int n) { return n / 2; }

  public void unspecified() {}

  //> targetsof: Mixed$Heir half(int)
  public static class Heir extends Mixed {
    public void more() {}
  }

  static class Positive {
    //@ invariant n > 0;
    int n = 1;
  }

  //> passes: MixedUserContract.newUser()
  //> stale: Mixed.Positive p = new Mixed.Positive(); p.n = 0; MixedUserContract.use(p)
  static class User {
    String name;
    static int use(Positive positive) { return positive.n; }
  }

  //> targetsof: Mixed$Shape sides()
  abstract static class Shape { //> unchecked: none of those is included
    static int sides() { return 0; }
    int area() { return 0; }
  }

  interface Sized {
    default int size() { return 0; }
  }

  //> targetsof: Mixed$Box Box() size()
  static class Box implements Sized {}
}
