package cross;

/** A real fault, in a state that calls reach. */
public class Gauge {
  private int level;

  //@ invariant 0 <= level <= 3;

  //@ requires level < 3;
  public void raise() { level++; }

  //@ ensures \result == level;
  public int read() { return level == 2 ? 0 : level; }
}
