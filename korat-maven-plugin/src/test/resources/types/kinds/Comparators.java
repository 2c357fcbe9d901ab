package kinds;

import java.util.Comparator;

/** The order need not be the natural one. */
public class Comparators {
  static class Right {
    //@ ensures order.compare(\result, a) <= 0 && order.compare(\result, b) <= 0;
    static String least(String a, String b, Comparator<? super String> order) {
      return order.compare(a, b) <= 0 ? a : b;
    }
  }

  static class Wrong {
    //@ ensures order.compare(\result, a) <= 0 && order.compare(\result, b) <= 0;
    static String least(String a, String b, Comparator<? super String> order) {
      return a.compareTo(b) <= 0 ? a : b;
    }
  }
}
