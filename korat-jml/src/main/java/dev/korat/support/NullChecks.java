package dev.korat.support;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a null that code refuses on purpose from one that it uses by accident. */
final class NullChecks {
  /** The JDK's check, and those of Guava and Commons Lang. */
  private static final Pattern CHECKS = Pattern.compile("requireNonNull|checkNotNull|notNull");

  /** These refuse nulls on purpose too, but then their caller has passed one by accident. */
  private static final Pattern FOREIGN =
      Pattern.compile(
          "(javax?|jdk|sun|com\\.sun|com\\.google\\.common|org\\.apache\\.commons|dev\\.korat\\.(engine|support))\\..*");

  /** How the JVM's own messages begin. */
  private static final Pattern ACCIDENTS =
      Pattern.compile(
          "Cannot (invoke \"|(read|assign) field \"|read the array length|throw exception"
              + "|(load from|store to) \\S+ array|(enter|exit) synchronized block)");

  private static final boolean JVM_EXPLAINS = messageOfAccident() != null;

  private NullChecks() {}

  /**
   * Whether the program has thrown a {@link NullPointerException} itself, or asked for the check.
   */
  static boolean threw(Throwable thrown) {
    StackTraceElement[] frames = thrown.getStackTrace();
    int at = 0;
    while (at < frames.length && CHECKS.matcher(frames[at].getMethodName()).matches()) {
      at++;
    }
    if (at == frames.length || FOREIGN.matcher(frames[at].getClassName()).matches()) {
      return false;
    }
    String message = thrown.getMessage();
    return message == null ? at > 0 || JVM_EXPLAINS : !ACCIDENTS.matcher(message).lookingAt();
  }

  /** Before Java 15 there is none, and such an exception looks like a plain {@code throw}. */
  private static @Nullable String messageOfAccident() {
    try {
      Object[] nothing = new Object[1];
      return nothing[0].toString();
    } catch (NullPointerException expected) {
      return expected.getMessage();
    }
  }
}
