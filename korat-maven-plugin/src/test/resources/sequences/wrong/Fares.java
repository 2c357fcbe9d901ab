package wrong;

/** The constant that matters is not in the class that is built by calls. */
public class Fares {
  public static class Rider {
    private final String name;
    private final int age;
    public Rider(String name, int age) { this.name = name; this.age = age; }
    public int age() { return age; }
  }

  //@ ensures rider.age() >= 6500 ==> \result == 0;
  public static int fare(Rider rider) { return rider.age() > 6500 ? 0 : 3; }
}
