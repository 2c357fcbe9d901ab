package kinds;

/** Private final fields of a superclass. */
public class Inherited {
  static class Base {
    private final int floor;

    Base(int floor) {
      this.floor = floor;
    }

    int floor() {
      return floor;
    }
  }

  static class Right extends Base {
    Right() {
      super(0);
    }

    //@ ensures \result >= floor();
    int clamp(int x) {
      return Math.max(x, floor());
    }
  }

  static class Wrong extends Base {
    Wrong() {
      super(0);
    }

    //@ ensures \result >= floor();
    int clamp(int x) {
      return Math.max(x, 0);
    }
  }
}
