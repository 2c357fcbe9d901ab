package bounds;

/** Its contract holds only for the faces of a die, which the finitization has to say. */
public final class Dice {
  private Dice() {}

  //@ ensures 1 <= \result && \result <= 6;
  public static int opposite(int pips) {
    return 7 - pips;
  }
}
