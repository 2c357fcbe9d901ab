package solved;

/** A key is checked character by character. */
public class Licence {
  public static class Right {
    //@ ensures \result.length() > 0;
    static String edition(String key) {
      if (key.length() != 11 || key.charAt(5) != '-') return "trial";
      int sum = 0;
      for (int i = 0; i < 5; i++) {
        if (key.charAt(i) < 'K' || key.charAt(i) + 3 * i + 1 != key.charAt(10 - i)) return "trial";
        sum += key.charAt(i);
      }
      return sum == 421 ? "full" : "trial";
    }
  }

  public static class Wrong {
    //@ ensures \result.length() > 0;
    static String edition(String key) {
      if (key.length() != 11 || key.charAt(5) != '-') return "trial";
      int sum = 0;
      for (int i = 0; i < 5; i++) {
        if (key.charAt(i) < 'K' || key.charAt(i) + 3 * i + 1 != key.charAt(10 - i)) return "trial";
        sum += key.charAt(i);
      }
      return sum == 421 ? null : "trial";
    }
  }
}
