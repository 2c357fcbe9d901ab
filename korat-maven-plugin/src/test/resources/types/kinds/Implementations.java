package kinds;

/** An interface and an abstract class, through what extends them. */
public class Implementations {
  interface Figure {
    int corners();
  }

  abstract static class Polygon implements Figure {}

  static class Circle implements Figure {
    @Override
    public int corners() {
      return 0;
    }
  }

  static class Triangle extends Polygon {
    @Override
    public int corners() {
      return 3;
    }
  }

  static class Right {
    //@ ensures \result == figure.corners() + polygon.corners();
    static int corners(Figure figure, Polygon polygon) {
      return figure.corners() + 3;
    }
  }

  static class Wrong {
    //@ ensures \result == figure.corners() + polygon.corners();
    static int corners(Figure figure, Polygon polygon) {
      return 3;
    }
  }
}
