package kinds;

/** The bound is a field of an enum. */
public class EnumFields {
  enum Plan {
    PRO(20_000_000),
    TEAM(75_000_000);

    final long quota;

    Plan(long quota) {
      this.quota = quota;
    }
  }

  static class Right {
    //@ ensures \result == (used >= plan.quota);
    static boolean isBlocked(Plan plan, long used) {
      return used >= plan.quota;
    }
  }

  static class Wrong {
    //@ ensures \result == (used >= plan.quota);
    static boolean isBlocked(Plan plan, long used) {
      return used > plan.quota;
    }
  }
}
