package dev.korat.plugin.generate;

import dev.korat.plugin.fork.Mistake;
import dev.korat.plugin.report.Console;

/** A reason to fail the build that the user can act on. The message says how. */
public final class GenerationFailure extends Exception {
  private static final long serialVersionUID = 1;

  public GenerationFailure(String message) {
    super(Console.printable(message));
  }

  static GenerationFailure inFinitization(Mistake mistake) {
    return new GenerationFailure("Error in a finitization. " + mistake.getMessage());
  }
}
