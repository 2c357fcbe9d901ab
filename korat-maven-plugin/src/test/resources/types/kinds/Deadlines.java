package kinds;

import java.time.LocalDate;
import java.time.Month;

/** The bound is a date in the code. */
public class Deadlines {
  static class Right {
    private static final LocalDate START = LocalDate.of(2025, Month.JULY, 1);

    //@ ensures \result == !day.isBefore(START);
    static boolean hasStarted(LocalDate day) {
      return day.compareTo(START) >= 0;
    }
  }

  static class Wrong {
    private static final LocalDate START = LocalDate.of(2025, Month.JULY, 1);

    //@ ensures \result == !day.isBefore(START);
    static boolean hasStarted(LocalDate day) {
      return day.compareTo(START) > 0;
    }
  }
}
