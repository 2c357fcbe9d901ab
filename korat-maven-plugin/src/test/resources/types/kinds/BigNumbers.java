package kinds;

import java.math.BigDecimal;
import java.math.BigInteger;

/** Scales differ where values do not. */
public class BigNumbers {
  static class Right {
    //@ ensures \result <==> price.compareTo(new BigDecimal(units)) == 0;
    static boolean isExactly(BigDecimal price, BigInteger units) {
      return price.subtract(new BigDecimal(units)).signum() == 0;
    }
  }

  static class Wrong {
    //@ ensures \result <==> price.compareTo(new BigDecimal(units)) == 0;
    static boolean isExactly(BigDecimal price, BigInteger units) {
      return price.equals(new BigDecimal(units));
    }
  }
}
