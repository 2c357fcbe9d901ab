package modern;

public class Modern {
  sealed interface Shape permits Circle, Box {}

  record Circle(int radius) implements Shape {
    //@ invariant radius >= 0;

    //> invariant: ModernCircleContract.newCircle(BUG ? -1 : 0)
  }

  record Box(int width, /*@ nullable @*/ String label) implements Shape {
    //> postcondition: ModernBoxContract.newBox(BUG ? -1 : 1, null)
    //@ ensures this.width == width && width() == width;
    Box { width = Math.abs(width); }
  }

  enum Size {
    SMALL { @Override int cost() { return 1; } },
    LARGE;

    //> postcondition: ModernSizeContract.cost(BUG ? Modern.Size.LARGE : Modern.Size.SMALL)
    //@ ensures \result == switch (this) { case SMALL -> 1; case LARGE -> { int two = 2; yield two; } };
    int cost() { return 3; }
  }

  //> postcondition: width(new Modern.Circle(2), BUG)
  //> postcondition: width(new Modern.Box(4, ""), BUG)
  //@ ensures shape instanceof Circle c ==> \result == 2 * \old(c.radius());
  //@ ensures shape instanceof Box b && b.width() > 0 ==> (\exists int i; 0 <= i <= b.width(); i == \result);
  static int width(Shape shape, boolean bug) {
    enum Local { A }
    var text = """
        //@ ensures false;
        """;
    return bug ? 5 : 4;
  }

  //> postcondition: named(BUG ? "b" : "a")
  /*@ ensures switch (s) { case "a", "c": yield true; default: yield s.equals("""
      x"""); }; @*/
  static void named(String s) {}
}
