package rules;

import java.io.IOException;

public class Exceptions {
  private static final class Secret extends RuntimeException {}

  private int failures;

  //> exception: undeclared(BUG)
  //> says: threw  java.lang.IllegalStateException: no
  //@ ensures true;
  public static void undeclared(boolean bug) { if (bug) throw new IllegalStateException("no"); }

  //> exception: declared(BUG)
  //@ ensures false;
  public static void declared(boolean bug) throws IOException {
    if (bug) throw new IllegalStateException();
    throw new IOException();
  }

  //> exception: normal(BUG)
  //@ public normal_behaviour requires true;
  public static void normal(boolean bug) throws IOException { if (bug) throw new IOException(); }

  //> exception: mustThrow(BUG)
  //> says: returned where it must throw
  //@ exceptional_behavior requires true;
  public static void mustThrow(boolean bug) { if (!bug) throw new IllegalStateException(); }

  //> exception: only(BUG)
  //> says: signals_only Secret, IllegalArgumentException
  //@ exceptional_behavior signals_only Secret, IllegalArgumentException;
  public static void only(boolean bug) { throw bug ? new IllegalStateException() : new Secret(); }

  //> exception: nothing(BUG)
  //@ signals_only \nothing;
  public static void nothing(boolean bug) throws IOException { if (bug) throw new IOException(); }

  //> exception: counted(new Exceptions(), -1, BUG)
  //> passes: counted(new Exceptions(), 1, true)
  //@ exsures (IllegalArgumentException e) failures == \old(failures) + 1 && e.getMessage() == null;
  public void counted(int e, boolean bug) {
    if (e < 0) {
      failures += bug ? 0 : 1;
      throw new IllegalArgumentException();
    }
  }

  //> exception: byCase(BUG ? 1 : -1)
  //@ requires n > 0;
  //@ also
  //@ requires n < 0;
  //@ signals (IllegalArgumentException);
  public static void byCase(int n) { throw new IllegalArgumentException(); }

  //> exception: recurses(BUG)
  //@ requires true;
  public static int recurses(boolean bug) throws Throwable { return bug ? recurses(true) + 1 : 0; }

  //> exception: hidden(BUG)
  //> says: java.io.IOException
  //@ ensures mayThrow();
  private static void hidden(boolean bug) { if (bug) Exceptions.<RuntimeException>sneak(new IOException()); }

  static boolean mayThrow() throws IOException { return true; }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void sneak(Throwable t) throws T { throw (T) t; }
}
