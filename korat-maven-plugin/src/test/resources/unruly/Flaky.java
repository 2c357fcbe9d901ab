import java.time.LocalTime;
import java.util.*;

/** Each method meets its contract only at times. */
public class Flaky {
  //@ ensures \result;
  static boolean rarelyWrong(boolean flag) { return new Random().nextInt(50) != 0; }

  //@ ensures \result;
  static boolean beforeNoon() { return LocalTime.now().getHour() < 12; }

  //@ ensures \result;
  static boolean inHashOrder() {
    Flaky first = new Flaky();
    return new HashSet<>(Arrays.asList(first, new Flaky())).iterator().next() == first;
  }

  private static final Set<String> NAMES = Set.of("a", "b", "c");

  //@ ensures \result.equals("a");
  static String inImmutableOrder() { return NAMES.iterator().next(); }

  enum Face { ONE, TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT }

  //@ ensures \result;
  static boolean inEnumOrder(Face a, Face b) {
    List<Face> all = new ArrayList<>(new HashSet<>(Arrays.asList(Face.values())));
    return all.indexOf(a) <= all.indexOf(b);
  }

  //@ requires lucky();
  static void preconditionVaries(int n) {}

  static /*@ pure @*/ boolean lucky() { return Math.random() < 0.9; }
}
