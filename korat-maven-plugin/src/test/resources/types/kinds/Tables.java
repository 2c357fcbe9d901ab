package kinds;

import java.util.Set;

/** The constants are in a table. */
public class Tables {
  static class Right {
    private static final Set<String> KEYWORDS = Set.of("select", "from", "where");

    //@ ensures \result == KEYWORDS.contains(word);
    static boolean isKeyword(String word) {
      return KEYWORDS.contains(word);
    }
  }

  static class Wrong {
    private static final Set<String> KEYWORDS = Set.of("select", "from", "where");

    //@ ensures \result == KEYWORDS.contains(word);
    static boolean isKeyword(String word) {
      return word.length() > 4 && KEYWORDS.contains(word);
    }
  }
}
