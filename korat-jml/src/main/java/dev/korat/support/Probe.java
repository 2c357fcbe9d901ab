package dev.korat.support;

/** Points in a check that the search observes. In a test they do nothing. */
public final class Probe {
  private Probe() {}

  /** The call under test is about to start. */
  public static void calling() {}

  /** The call under test has returned or thrown. */
  public static void returned() {}

  /** It has thrown this. */
  public static void threw(Throwable thrown) {}

  /** The premise with this index, counted on from the spec cases, holds. It returns true. */
  public static boolean premise(int index) {
    return true;
  }

  /** The precondition of the spec case with this index, from 0, holds. */
  public static void specCase(int index) {}
}
