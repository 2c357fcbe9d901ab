package dev.korat.engine.explore;

import dev.korat.engine.finitization.Part;
import dev.korat.engine.hook.Halt;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Ending;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Violation;
import dev.korat.engine.replay.Printer;
import dev.korat.engine.search.Parts;
import dev.korat.engine.search.TestCases;
import dev.korat.engine.spec.FinitizationException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says what a halt means for its target. It runs none of the sandbox's code. */
final class Halted {
  private static final int LONGEST_INPUT = 2_000;

  private final Sandbox sandbox;
  private final TargetSpec target;
  private final Monitor monitor;
  private final Halt halt;
  private final @Nullable Part input;

  Halted(Sandbox sandbox, TargetSpec target) {
    this.sandbox = sandbox;
    this.target = target;
    this.monitor = sandbox.monitor();
    this.halt = Objects.requireNonNull(monitor.halted());
    this.input = halt.cause() == Halt.Cause.TOO_LARGE ? null : Parts.current(monitor);
  }

  Ending ending() {
    Halt.Cause cause = halt.cause();
    if (cause == Halt.Cause.TOO_LARGE) {
      return tooLarge();
    }
    if (cause.isSideEffect() || cause == Halt.Cause.INPUT) {
      return unjudged(Ending.Kind.UNSAFE);
    }
    if (mayBlock()) {
      return unjudged(Ending.Kind.CUT_SHORT);
    }
    boolean inCall = halt.phase() == Monitor.Phase.CALL;
    // Whatever the values, these are no matter of patience.
    boolean certain =
        cause == Halt.Cause.EXIT || cause == Halt.Cause.BLOCKED || halt.inInitializer();
    if (!certain && (monitor.cautious || monitor.excused)) {
      return unjudged(Ending.Kind.CUT_SHORT);
    }
    return switch (cause) {
      case EXIT -> halt.phase() == Monitor.Phase.BEFORE ? untested() : violated("exit", false);
      case MEMORY -> halt.phase() == Monitor.Phase.BEFORE ? untested() : violated("memory", false);
      case ENDLESS, BLOCKED, ASLEEP ->
          inCall ? violated("termination", !halt.inInitializer()) : untested();
      default -> untested();
    };
  }

  /** No general contract forbids a method to wait for another thread. */
  private boolean mayBlock() {
    return target.general()
        && !halt.inInitializer()
        && (halt.cause() == Halt.Cause.BLOCKED || halt.cause() == Halt.Cause.ASLEEP);
  }

  private Ending tooLarge() {
    String advice =
        "the finitization is too large to allocate: it "
            + halt.cause().words()
            + ". Lower the scope, or the lengths and ranges of nested values, or raise -Xmx in jvmArgs.";
    if (monitor.cautious || monitor.excused) {
      return new Ending(Ending.Kind.CUT_SHORT, advice, null);
    }
    throw FinitizationException.at(title(), advice);
  }

  private Ending untested() {
    return unjudged(Ending.Kind.UNTESTED);
  }

  private Ending unjudged(Ending.Kind kind) {
    String where = described().isEmpty() ? "" : ", with " + described();
    return new Ending(kind, culprit() + " " + halt.cause().words() + where + ". " + remedy(), null);
  }

  private String culprit() {
    if (halt.inInitializer()) {
      return "a static initialiser or a finitization that it needs";
    }
    return switch (halt.phase()) {
      case BEFORE -> "its precondition, an invariant or a constructor of its input";
      case CALL -> "it";
      case AFTER -> "its postcondition, an invariant or a thread that it left running";
    };
  }

  private String remedy() {
    if (mayBlock()) {
      return "If it is meant to, give it a precondition under which it returns, or exclude the target";
    }
    return switch (halt.cause()) {
      case FILE, PROCESS, CONNECTION, FILE_DEPENDENT ->
          "If that is safe with any input, add %s#%s to allowSideEffects; else exclude the target"
              .formatted(
                  target.className().replace('$', '.'),
                  target.name().equals("<init>")
                      ? target.className().replaceFirst(".*[.$]", "")
                      : target.name());
      case WAITING, BUSY ->
          "Narrow the precondition, or give a run more seconds with -D%s=%d in jvmArgs"
              .formatted(Watchdog.PATIENCE_PROPERTY, 6 * Watchdog.PATIENCE_SECONDS);
      case SLOW -> "Narrow the precondition, or exclude the target";
      case THREADS -> "Join its threads and shut its executors down, or exclude the target";
      case INPUT -> "Pass the stream in as an argument, or exclude the target";
      default -> "Mend that, or exclude the target";
    };
  }

  private Ending violated(String kind, boolean testable) {
    String message =
        title()
            + (halt.inInitializer() ? " needs a static initialiser that " : " ")
            + halt.cause().words()
            + (described().isEmpty() ? "" : "\n  with   " + described());
    boolean replayable = testable && input != null;
    var example =
        new Violation.Counterexample(
            testable && input != null ? TestCases.of(input) : new TestCase(List.of(), List.of()),
            message,
            replayable ? Violation.Replay.HANGS : Violation.Replay.UNSAFE);
    return new Ending(
        Ending.Kind.VIOLATED,
        "the search ended at an input on which it " + halt.cause().words(),
        new Violation(kind, "", "", 1, List.of(example)));
  }

  private String described() {
    String text =
        input == null
            ? ""
            : Printer.inputs(target.inputs().stream().map(TargetSpec.Input::name).toList(), input);
    return text.length() > LONGEST_INPUT ? text.substring(0, LONGEST_INPUT) + "..." : text;
  }

  private String title() {
    return Linked.title(target, sandbox);
  }
}
