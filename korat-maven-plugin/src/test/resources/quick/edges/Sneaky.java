package edges;

import java.util.stream.Stream;

/** Writes that take a way round the barriers, and contracts that write. */
public class Sneaky {
  public int count;
  public int other;

  public Sneaky(int count) {
    this.count = count;
  }

  private Sneaky(Sneaky from) {
    this(from.count++);
  }

  //@ assignable \nothing;
  public void wrongWritesBeforeAConstructor() {
    new Sneaky(this);
  }

  //@ assignable \nothing;
  public void wrongWritesByReflection() throws ReflectiveOperationException {
    Sneaky.class.getField("count").setInt(this, 1);
  }

  public static class Names {
    public String[] names = {};

    //@ requires names.length == 1;
    //@ assignable \nothing;
    public void wrongLetsTheJdkWrite() {
      Stream.of("other").toArray(length -> names);
    }
  }

  public /*@ pure @*/ int next() {
    return ++count;
  }

  /** Entering the old state puts back the whole object, and so also what the clause wrote. */
  //@ ensures next() == \old(count);
  public void wrongHasAClauseThatWrites() {
    other++;
  }

  /** Leaving the old state puts back what the call left, so what the clause wrote there is lost. */
  //@ ensures \old(next()) == count;
  public void wrongHasAClauseThatWritesInTheOldState() {
    other++;
  }

  //@ requires next() == 1;
  //@ ensures count == 0;
  public void wrongHasAnAssumptionThatWrites() {}

  //@ requires next() == 1;
  //@ ensures \old(count) == 0;
  public void wrongLooksBackPastAnAssumptionThatWrites() {}

  //@ ensures (\forall Sneaky s; s.count == \old(s.count));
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
