package dev.korat.support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One call under test: its state before, its outcome, and the verdict on each clause. */
public final class Call {
  /** The part of the JVM's message about a null that names generated code. */
  private static final String GENERATED_NULL =
      " because .*(dev\\.korat\\.\\w+\\.|Contract\\d*\\.|Supplier\\.get|<local).* is null$";

  private final String method;
  private final OldState old;
  private boolean hasResult;
  private @Nullable Object result;
  private @Nullable Throwable thrown;

  /** The values of a clause's parts; kept only while a broken clause is evaluated once more. */
  private @Nullable List<Supplier<String>> notes;

  public Call(String method, OldState old) {
    this.method = method;
    this.old = old;
  }

  public void returned(@Nullable Object result) {
    Probe.result(result);
    this.hasResult = true;
    this.result = result;
  }

  /** Records what the call threw. What says nothing about the call is thrown on. */
  public void threw(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError || thrown instanceof StaleTest) {
      throw (Error) thrown;
    }
    Probe.threw(thrown);
    this.thrown = thrown;
  }

  /** The value of an {@code old} declaration, before the call. */
  public <T extends @Nullable Object> T declare(String clause, String place, Supplier<T> value) {
    try {
      return value.get();
    } catch (Exception | StackOverflowError | AssertionError e) {
      throw undefined(clause, place, e, Collections.emptyList());
    }
  }

  /**
   * Takes an {@code \old} expression before the call. It is evaluated at once if the inputs hold
   * state that cannot be brought back; what it throws is then kept until its value is asked for.
   */
  public Supplier<?> old(Supplier<?> expression) {
    if (old.isComplete()) {
      return expression;
    }
    try {
      Object value = expression.get();
      return () -> value;
    } catch (Exception | StackOverflowError | AssertionError e) {
      return () -> Call.<RuntimeException>rethrow(e);
    } finally {
      old.restart();
    }
  }

  @SuppressWarnings("unchecked")
  private static <E extends Throwable> Object rethrow(Throwable thrown) throws E {
    throw (E) thrown;
  }

  public void ensures(String clause, String place, BooleanSupplier holds) {
    check("postcondition", clause, place, holds);
  }

  public void signals(String clause, String place, BooleanSupplier holds) {
    check("exception", clause, place, holds);
  }

  public void invariant(String clause, String place, BooleanSupplier holds) {
    check("invariant", clause, place, holds);
  }

  public void constraint(String clause, String place, BooleanSupplier holds) {
    check("constraint", clause, place, holds);
  }

  /** Fails if the call changed a location outside the frame. */
  public void assignable(String clause, String place, Frame frame) {
    Supplier<String> change = frame.firstChange(old, false);
    if (change != null) {
      throw violation(
          "frame", "broke its frame", clause, place, thrown, () -> line("wrote", change.get()));
    }
  }

  /** Fails unless the way in which the call ended, by returning or by throwing, is allowed. */
  public void outcome(String clause, String place, boolean allowed) {
    if (!allowed || thrown instanceof StackOverflowError) {
      String verdict =
          thrown == null
              ? "returned where it must throw"
              : "threw an exception that its contract does not allow";
      throw violation("exception", verdict, clause, place, thrown, () -> "");
    }
  }

  /** Fails if one of the {@link GeneralContracts} is broken. */
  public void general(String place, @Nullable Breach breach) {
    if (breach != null) {
      throw violation(
          breach.cause == null ? "postcondition" : "exception",
          "broke a general contract",
          breach.clause,
          place,
          breach.cause,
          () -> line("where", breach.where));
    }
  }

  /** Whether the call changed no location of a frame. */
  public boolean unchanged(Frame frame) {
    return frame.firstChange(old, true) == null;
  }

  public boolean isFresh(@Nullable Object object) {
    return object != null && !old.existed(object);
  }

  /** The domain of a quantifier over objects. */
  public Object[] objects() {
    return old.objects(result);
  }

  public void enterOld() {
    old.enter();
  }

  public void leaveOld() {
    old.leave();
  }

  private void check(String kind, String clause, String place, BooleanSupplier holds) {
    // The changes are fixed before any clause runs, in case a method that it calls is not pure.
    old.changedParts();
    try {
      if (holds.getAsBoolean()) {
        return;
      }
    } catch (Exception | StackOverflowError | AssertionError e) {
      throw undefined(clause, place, e, parts(holds));
    }
    List<Supplier<String>> parts = parts(holds);
    String verdict = "broke its " + (kind.equals("exception") ? "exceptional postcondition" : kind);
    throw violation(
        kind,
        verdict,
        clause,
        place,
        thrown,
        () -> (kind.equals("invariant") ? after() : "") + where(parts));
  }

  private ContractViolation undefined(
      String clause, String place, Throwable cause, List<Supplier<String>> parts) {
    return violation(
        "undefined",
        "has a specification that is undefined",
        clause,
        place,
        cause,
        () ->
            where(parts)
                + line(
                    "since",
                    Describe.thrown(cause)
                        .replaceAll(GENERATED_NULL, " because the value is null")));
  }

  private List<Supplier<String>> parts(BooleanSupplier holds) {
    List<Supplier<String>> parts = new ArrayList<>();
    notes = parts;
    try {
      // A clause that holds the second time is not repeatable, and its parts would mislead.
      return holds.getAsBoolean() ? Collections.emptyList() : parts;
    } catch (Exception | StackOverflowError | AssertionError asBefore) {
      return parts;
    } finally {
      notes = null;
    }
  }

  private ContractViolation violation(
      String kind,
      String verdict,
      String clause,
      String place,
      @Nullable Throwable cause,
      Supplier<String> details) {
    return new ContractViolation(
        kind,
        clause,
        place,
        cause,
        () ->
            (method + " " + verdict + " at " + place)
                + (clause.isEmpty() ? "" : "\n    " + clause)
                + line("with", Describe.inputs(old))
                + (hasResult ? line("result", Describe.value(result)) : "")
                + (thrown == null ? "" : line("threw", Describe.thrown(thrown)))
                + details.get());
  }

  private String after() {
    return line("after", Describe.inputs(old.now()));
  }

  private static String where(List<Supplier<String>> parts) {
    return line(
        "where",
        parts.stream().limit(20).map(Supplier::get).distinct().collect(Collectors.joining(", ")));
  }

  private static String line(String label, String text) {
    return text.isEmpty() ? "" : String.format("\n  %-6s %s", label, text);
  }

  /** Where the notes of a quantifier that is about to start will begin. */
  public int mark() {
    return notes == null ? 0 : notes.size();
  }

  /** Drops the notes about a quantifier's value that turned out to be no witness. */
  public void forget(int mark) {
    if (notes != null) {
      notes.subList(mark, notes.size()).clear();
    }
  }

  /** Passes the value of a part of a clause through, and notes it for the message. */
  public <T extends @Nullable Object> T saw(String part, T value) {
    if (notes != null) {
      notes.add(() -> part + " = " + Describe.value(value));
    }
    return value;
  }

  public boolean saw(String part, boolean value) {
    return notes == null ? value : saw(part, Boolean.valueOf(value));
  }

  public char saw(String part, char value) {
    return notes == null ? value : saw(part, Character.valueOf(value));
  }

  public int saw(String part, int value) {
    return notes == null ? value : saw(part, Integer.valueOf(value));
  }

  public long saw(String part, long value) {
    return notes == null ? value : saw(part, Long.valueOf(value));
  }

  public float saw(String part, float value) {
    return notes == null ? value : saw(part, Float.valueOf(value));
  }

  public double saw(String part, double value) {
    return notes == null ? value : saw(part, Double.valueOf(value));
  }
}
