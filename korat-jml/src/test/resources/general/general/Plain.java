package general;

import elsewhere.Base;

//> unspecified: general.Plain general.Plain$Nested general.Plain$Hidden general.Plain$Inner general.Second
//> targets: Plain() length(String) lenient(String) first(String[]) checked(int) fail(Throwable) nothing() cached() inherited(String)
public class Plain extends Base {
  @interface Nullable {}
  @interface Pure {}

  String name; //> undecided: name
  int calls;

  //> passes: newPlain()
  public Plain() {}

  Plain(int notPublic) {}

  //> exception: Plain p = new Plain(); p.name = BUG ? null : "a"; length(p, "b")
  //> says: Plain.length(String) broke a general contract at Plain.java:22
  //> says: no NullPointerException without a null argument
  public int length(String other) throws Exception { return name.length() + other.length(); }

  //> exception: lenient(new Plain(), BUG ? "a" : null)
  public int lenient(@Nullable String other) { return other.length() + name.length(); }

  //> passes: first(new String[] {null})
  public static int first(@Nullable String[] all) { return all[0].length(); }

  //> exception: fail(BUG ? new AssertionError() : new IllegalStateException())
  //> says: no assert fails
  public static void checked(int n) { assert n > 0; }

  //> exception: fail(BUG ? new LinkageError() : new java.io.IOException())
  //> says: no Error is thrown
  //> exception: fail(BUG ? new StackOverflowError() : new Throwable())
  public static void fail(Throwable thrown) throws Throwable { throw thrown; }

  //> passes: nothing(new Plain())
  public String nothing() { return null; }

  //> passes: cached(new Plain())
  @Pure public int cached() { return calls++; }

  //> exception: inherited(new Plain(), BUG ? "a" : null)
  //> says: at Base.java:7

  public static void main(String[] arguments) {}
  public native void outside();
  protected void notPublic() {}
  private void secret() {}

  //> targetsof: Plain$Nested Nested() open() shared()
  public static class Nested {
    void open() {}
    protected static void shared() {}
    private void secret() {}
  }

  //> targetsof: Plain$Hidden equals(Object) compareTo(Hidden)
  private static class Hidden implements Comparable<Hidden> {
    @Override public boolean equals(Object third) { return this == third; }
    @Override public int compareTo(Hidden o) { return 0; }
  }

  //> targetsof: Plain$Inner Inner(int)
  class /* of Plain */ Inner {
    Inner(int n) {}
  }

  //> targetsof: Plain$Unnamed none
  public static class Unnamed {
    public void run() {}
  }
}

//> targetsof: Second Second() open() close()
class /* not in a file of its name */ Second {
  public void open() {}
  void close() {}
}
