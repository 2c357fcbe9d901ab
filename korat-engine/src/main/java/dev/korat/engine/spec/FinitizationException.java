package dev.korat.engine.spec;

import java.util.List;

/** A mistake in a finitization. The message starts with the place in the user's code. */
public final class FinitizationException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** The packages whose frames lie between the user's call and the place where it is judged. */
  private static final List<String> OWN =
      List.of("dev.korat", "dev.korat.engine.spec", "korat.finitization.impl");

  private final boolean empty;

  private FinitizationException(String message, boolean empty) {
    super(message);
    this.empty = empty;
  }

  public static FinitizationException at(String place, String problem) {
    return new FinitizationException(place + ": " + problem, false);
  }

  /** A mistake in the call that the user's code is making. */
  public static FinitizationException here(String problem) {
    return at(callerPlace(), problem);
  }

  /** A domain with no values, which is to be expected where the scope is small. */
  public static FinitizationException empty(String slot) {
    return new FinitizationException(
        callerPlace() + ": the domain of " + slot + " is empty.", true);
  }

  public boolean isEmptyDomain() {
    return empty;
  }

  public static String callerPlace() {
    return StackWalker.getInstance()
        .walk(frames -> frames.filter(frame -> isUsers(frame.getClassName())).findFirst())
        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
        .orElse("a finitization");
  }

  private static boolean isUsers(String className) {
    String inPackage = className.substring(0, Math.max(className.lastIndexOf('.'), 0));
    return !OWN.contains(inPackage) && !inPackage.startsWith("java.");
  }
}
