package text;

/** Each method whose name starts with "wrong" breaks its contract. */
public class Awkward {
  static final String ALL = "\"'*/ \\u000a \\ $L $$ ${x} %s %n\n\r\t\0\033[31m\177\u0085\u2028\u202e é \ud800 \ud83d\ude00";

  public static class Größe$1 {
    private int $länge;
    String 名前 = "";

    //@ invariant $länge >= 0;

    //@ requires schritt$ >= 0 && schritt$ < 9 && $länge < 9;
    //@ ensures $länge == \old($länge) + schritt$;
    public void wächst(int schritt$) {
      $länge += schritt$;
    }

    @Override
    public String toString() {
      return ALL;
    }
  }

  public enum Maß {
    GROẞ,
    $KLEIN;

    @Override
    public String toString() {
      return ALL;
    }
  }

  //@ ensures \result.equals("\"'*/ \\u000a \\ $L $$ ${x} %s %n\n\r\t\0\033[31m\177\u0085\u2028\u202e é \ud800 \ud83d\ude00");
  public static String all() {
    return ALL;
  }

  //@ ensures \result != '\'' && \result != '"' && \result != '\\' && \result != '$' && \result != '\udc00';
  public static char plain() {
    return 'a';
  }

  //@ ensures \result == \u0061 + caf\u00e9.length();
  public static long escaped(int a, String café) {
    return (long) a + café.length();
  }

  //@ ensures !\result.equals("*/ \\u000a $L %s \" é \ud800");
  public static String wrongClause() {
    return "*/ \\u000a $L %s \" é \ud800";
  }

  //@ ensures \result;
  public static boolean wrongOnAConstant(String text) {
    return !text.equals(ALL);
  }

  //@ ensures \result;
  public static boolean wrongOnAChar(char c) {
    return c != '\ud800';
  }

  //@ ensures true;
  public static void wrongByThrowing() {
    throw new IllegalStateException(ALL);
  }

  //@ ensures \result == null;
  public static Object wrongWithToString(Größe$1 größe, Maß maß) {
    return new StringBuilder(ALL);
  }

  //@ requires text.equals("*/ \\u000a $L \" \033 \ud800") && text.isEmpty();
  public static void untested(String text) {}

  //@ ensures (* informal: */ \\u000a " $L %s é *);
  public static void informal() {}
}
