package kinds;

/** Three dimensions, and varargs. */
public class DeepArrays {
  static class Right {
    //@ ensures \result == (\sum int i; 0 <= i && i < planes.length; planes[i].length);
    static int rows(boolean[][]... planes) {
      int rows = 0;
      for (boolean[][] plane : planes) {
        rows += plane.length;
      }
      return rows;
    }
  }

  static class Wrong {
    //@ ensures \result == (\sum int i; 0 <= i && i < planes.length; planes[i].length);
    static int rows(boolean[][]... planes) {
      int rows = 0;
      for (boolean[][] plane : planes) {
        rows += planes[0].length;
      }
      return rows;
    }
  }
}
