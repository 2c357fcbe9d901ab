package kinds;

/** Parts that a class makes for itself are never the same object. */
public class Composition {
  static class Tally {
    private byte count;
  }

  static class Right {
    final Tally yes = new Tally();
    final Tally no = new Tally();

    //@ ensures yes.count == 0 && no.count == \old(no.count);
    void dropYes() {
      yes.count = 0;
    }
  }

  static class Wrong {
    final Tally yes = new Tally();
    final Tally no = new Tally();

    //@ ensures yes.count == 0 && no.count == \old(no.count);
    void dropYes() {
      no.count = 0;
    }
  }
}
