package kinds;

import java.time.Duration;
import java.time.LocalDate;

/** A leap day. */
public class Times {
  static class Right {
    //@ requires !wait.isNegative();
    //@ ensures \result.getYear() == day.getYear() + 1;
    static LocalDate nextYear(LocalDate day, Duration wait) {
      return day.plusYears(1);
    }
  }

  static class Wrong {
    //@ requires !wait.isNegative();
    //@ ensures \result.getYear() == day.getYear() + 1;
    static LocalDate nextYear(LocalDate day, Duration wait) {
      return LocalDate.of(day.getYear() + 1, day.getMonth(), day.getDayOfMonth());
    }
  }
}
