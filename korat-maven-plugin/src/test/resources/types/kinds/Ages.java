package kinds;

import java.time.LocalDate;

/** The bound is a number of years between two dates. */
public class Ages {
  static class Right {
    //@ ensures \result == !today.isBefore(born.plusYears(18));
    static boolean isAdult(LocalDate born, LocalDate today) {
      return today.compareTo(born.plusYears(18)) >= 0;
    }
  }

  static class Wrong {
    //@ ensures \result == !today.isBefore(born.plusYears(18));
    static boolean isAdult(LocalDate born, LocalDate today) {
      return today.compareTo(born.plusYears(18)) > 0;
    }
  }
}
