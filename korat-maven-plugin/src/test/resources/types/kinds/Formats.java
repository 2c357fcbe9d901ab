package kinds;

/** Only strings that match a regular expression are valid. */
public class Formats {
  static class Right {
    //@ requires time.matches("(\\d{2}):[0-5]\\d ?(am|pm)");
    //@ ensures \result == (Integer.parseInt(time.substring(0, 2)) <= 12);
    static boolean hasValidHour(String time) {
      return Integer.parseInt(time.substring(0, 2)) <= 12;
    }
  }

  static class Wrong {
    //@ requires time.matches("(\\d{2}):[0-5]\\d ?(am|pm)");
    //@ ensures \result == (Integer.parseInt(time.substring(0, 2)) <= 12);
    static boolean hasValidHour(String time) {
      return Integer.parseInt(time.substring(0, 2)) < 12;
    }
  }
}
