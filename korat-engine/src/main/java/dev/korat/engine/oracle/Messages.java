package dev.korat.engine.oracle;

import dev.korat.engine.hook.Inputs;
import dev.korat.engine.hook.Tracked;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Violation;
import dev.korat.engine.search.Candidate;
import java.lang.reflect.Method;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes failure messages through the support classes, which only the sandbox has. */
public final class Messages {
  private static final String VIOLATION = "dev.korat.support.ContractViolation";
  private static final String DESCRIBE = "dev.korat.support.Describe";
  private static final long STEPS = 10_000_000;

  private final Sandbox sandbox;
  private final String[] names;
  private final String title;
  private final Map<String, Method> getters = new HashMap<>();

  /** Takes the names of the inputs, and that of the call. */
  public Messages(Sandbox sandbox, List<String> inputs, String title) {
    this.sandbox = sandbox;
    this.names = inputs.toArray(String[]::new);
    this.title = title;
  }

  /** What tells this failure from others: its clause, or else its class and where it was thrown. */
  public Verdict.Fault faultOf(Throwable thrown) {
    Verdict.Broken broken = verdictOf(thrown);
    return broken != null
        ? broken.fault()
        : new Verdict.Fault(thrown.getClass().getName(), "", originOf(thrown));
  }

  /** A null that is refused on purpose must not hide one that is used by accident elsewhere. */
  private static String originOf(Throwable thrown) {
    return thrown.getClass() == NullPointerException.class
        ? Stream.of(thrown.getStackTrace()).limit(2).toList().toString()
        : "";
  }

  public static boolean isViolation(Throwable thrown) {
    return thrown.getClass().getName().equals(VIOLATION);
  }

  static boolean isStale(Throwable thrown) {
    return thrown.getClass().getName().equals("dev.korat.support.StaleTest");
  }

  /** For a violation of the quick copy, which cannot write a message of its own. */
  Verdict.Broken varying(Throwable thrown, Candidate candidate) {
    Verdict.Fault fault = Objects.requireNonNull(verdictOf(thrown)).fault();
    String what =
        "broke its contract at "
            + fault.place()
            + (fault.clause().isEmpty() ? "" : "\n    " + fault.clause());
    return new Verdict.Broken(fault, Violation.Replay.VARIES, () -> stopped(what, candidate));
  }

  /** The verdict that a check gave by throwing, or null if it threw something else. */
  Verdict.@Nullable Broken verdictOf(Throwable thrown) {
    if (!isViolation(thrown)) {
      return null;
    }
    var fault = new Verdict.Fault(get(thrown, "kind"), get(thrown, "clause"), get(thrown, "place"));
    return new Verdict.Broken(
        fault, Violation.Replay.FAILS, () -> asInATest(get(thrown, "getMessage")));
  }

  /** The JVM's own messages name the marks and the sandbox, which a test has neither of. */
  private static String asInATest(String message) {
    return message
        .replace(Tracked.PREFIX + "mark$", "")
        .replaceAll(Pattern.quote(Sandbox.class.getName()) + "( @\\p{XDigit}*)?", "'app'");
  }

  private String get(Throwable violation, String property) {
    sandbox.monitor().begin(STEPS);
    return call(getters.computeIfAbsent(property, p -> sandbox.method(VIOLATION, p, 1)), violation);
  }

  /** The message for a check that was stopped. The candidate is put back as it was before. */
  String stopped(String what, Candidate candidate) {
    candidate.complete();
    Inputs inputs = candidate.begin(STEPS);

    Object[] values = IntStream.range(0, names.length).mapToObj(inputs::reference).toArray();
    String described = call(sandbox.method(DESCRIBE, "inputs", 2), null, names, values);
    return title + " " + what + (names.length == 0 ? "" : "\n  with   " + described);
  }

  private static String call(Method method, @Nullable Object receiver, Object... arguments) {
    try {
      return (String) method.invoke(receiver, arguments);
    } catch (ReflectiveOperationException e) {
      throw new UndeclaredThrowableException(e, "cannot describe a violation");
    }
  }
}
