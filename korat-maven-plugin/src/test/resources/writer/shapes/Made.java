package shapes;

/** Constructors that give a state exactly, and some that only seem to. */
public class Made {
  public static class Pair {
    long first;
    Object second;

    public Pair(Object second, long first) {
      this.first = first;
      this.second = second;
    }
  }

  public static class Triple extends Pair {
    boolean flag = true;

    public Triple(long first) {
      this(first, "two");
    }

    private Triple(long first, Object second) {
      super(second, first);
    }
  }

  public static class Clamped {
    int value;

    public Clamped(int value) {
      this.value = Math.max(value, 0);
    }
  }

  public static class Counted {
    int value;

    public Counted(int value) {
      this.value = value;
      Shapes.counter++;
    }
  }

  public static class Square {
    int width;
    int height;

    public Square(int side) {
      width = side;
      height = side;
    }
  }

  public static class Ring {
    Ring next = this;
  }
}
