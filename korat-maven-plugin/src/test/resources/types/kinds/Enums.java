package kinds;

import java.util.EnumSet;

/** An enum, alone and in a set. */
public class Enums {
  enum Day { MON, TUE, WED, THU, FRI, SAT, SUN }

  static class Right {
    //@ ensures \result <==> day == Day.SAT || day == Day.SUN || off.contains(day);
    static boolean isFree(Day day, EnumSet<Day> off) {
      return day.ordinal() >= 5 || off.contains(day);
    }
  }

  static class Wrong {
    //@ ensures \result <==> day == Day.SAT || day == Day.SUN || off.contains(day);
    static boolean isFree(Day day, EnumSet<Day> off) {
      return day.ordinal() > 5 || off.contains(day);
    }
  }
}
