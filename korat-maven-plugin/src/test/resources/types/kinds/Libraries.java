package kinds;

import library.Money;

/** A class of a library, through its factory. */
public class Libraries {
  static class Right {
    //@ ensures \result <==> money.cents() > 0;
    static boolean isCredit(Money money) {
      return money.cents() != 0;
    }
  }

  static class Wrong {
    //@ ensures \result <==> money.cents() > 0;
    static boolean isCredit(Money money) {
      return money.cents() > 1;
    }
  }
}
