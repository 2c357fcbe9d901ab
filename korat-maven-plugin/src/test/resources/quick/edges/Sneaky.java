package edges;

import java.util.stream.Stream;

/** Writes that take a way round the barriers, and contracts that write. */
public class Sneaky {
  public int count;

  public Sneaky(int count) {
    this.count = count;
  }

  private Sneaky(Sneaky other) {
    this(other.count++);
  }

  //@ assignable \nothing;
  public void wrongWritesBeforeAConstructor() {
    new Sneaky(this);
  }

  //@ assignable \nothing;
  public void wrongWritesByReflection() throws ReflectiveOperationException {
    Sneaky.class.getField("count").setInt(this, 1);
  }

  //@ requires names.length == 1;
  //@ assignable \nothing;
  public static void wrongLetsTheJdkWrite(String[] names) {
    Stream.of("other").toArray(length -> names);
  }

  public /*@ pure @*/ int next() {
    return ++count;
  }

  //@ ensures next() == \old(count) + 1 && \old(next()) == count - 1;
  public void wrongHasAClauseThatWrites() {}

  //@ requires next() == 1;
  //@ ensures count == 0;
  public void wrongHasAnAssumptionThatWrites() {}

  //@ requires next() == 1;
  //@ ensures \old(count) == 0;
  public void wrongLooksBackPastAnAssumptionThatWrites() {}

  //@ ensures (\forall Sneaky other; other.count == \old(other.count));
  public void rightQuantifiesOverObjects() {}

  //@ requires count > 0;
  //@ ensures count == \old(count);
  //@ also
  //@ requires count <= 0;
  //@ signals_only IllegalStateException;
  //@ signals (IllegalStateException e) count == \old(count) - 1;
  public void rightThrowsQuickly() {
    if (count <= 0) {
      count--;
      throw new IllegalStateException();
    }
  }

  //@ ensures count == \old(count);
  public void wrongSwallowsAnExit() {
    try {
      System.exit(count);
    } catch (Throwable e) {
      return;
    }
  }

  //@ ensures \result == 200_000;
  public int rightTakesLong() {
    int steps = 0;
    while (steps < 200_000) {
      steps++;
    }
    return steps;
  }
}
