package dev.korat.support;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A call broke its contract. */
public final class ContractViolation extends AssertionError {
  private static final long serialVersionUID = 1;

  private final String kind;
  private final String clause;
  private final String place;
  private final transient Supplier<String> writer;
  private @Nullable String message;

  ContractViolation(
      String kind,
      String clause,
      String place,
      @Nullable Throwable cause,
      Supplier<String> writer) {
    super(kind, cause);
    this.kind = kind;
    this.clause = clause;
    this.place = place;
    this.writer = writer;
  }

  /** One of postcondition, invariant, constraint, exception, frame and undefined. */
  public String kind() {
    return kind;
  }

  /** The clause as it was typed, or the empty string if the rule is implicit. */
  public String clause() {
    return clause;
  }

  /** The file and line of the clause, or else of the method, as {@code Tree.java:41}. */
  public String place() {
    return place;
  }

  /** Written on first use, since a search meets many violations and shows few. */
  @Override
  public synchronized String getMessage() {
    if (message == null) {
      message = writer.get();
    }
    return message;
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    message = getMessage();
    out.defaultWriteObject();
  }
}
