package kinds;

/** A string from the code, with something after it. */
public class Texts {
  static class Right {
    //@ ensures \result <==> line.startsWith("GET ");
    static boolean isGet(String line) {
      return line.indexOf("GET ") == 0;
    }
  }

  static class Wrong {
    //@ ensures \result <==> line.startsWith("GET ");
    static boolean isGet(String line) {
      return line.equals("GET ");
    }
  }
}
