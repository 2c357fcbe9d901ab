package dev.korat.support;

import org.jspecify.annotations.Nullable;

/** Points in a check that the search observes. In a test they only note what the call threw. */
public final class Probe {
  private static final ThreadLocal<@Nullable String> THROWN = new ThreadLocal<>();

  private Probe() {}

  /** The class of what this thread's last call under test threw, or null if it returned. */
  public static @Nullable String lastThrown() {
    return THROWN.get();
  }

  /** The call under test is about to start. */
  public static void calling() {
    THROWN.set(null);
  }

  /** The call under test has returned or thrown. */
  public static void returned() {}

  /** It has returned this. */
  public static void result(@Nullable Object result) {}

  /** It has thrown this. */
  public static void threw(Throwable thrown) {
    THROWN.set(thrown.getClass().getName());
  }

  /** The premise with this index, counted on from the spec cases, holds. It returns true. */
  public static boolean premise(int index) {
    return true;
  }

  /** The precondition of the spec case with this index, from 0, holds. */
  public static void specCase(int index) {}
}
