package dev.korat.engine.model;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks a worker for the inferred finitization of the class that a job's targets belong to. */
public record Skeleton(Job job) implements Serializable {

  /** The answer: calls on a finitization, in order, and whether the class has type parameters. */
  public record Result(List<Call> calls, boolean generic) implements Serializable {}

  /**
   * One call, such as {@code field(Node.class, "key", Values.range(lowest, scope))}.
   *
   * @param type the binary name of a class literal that comes first, if there is one
   * @param names the string arguments
   * @param last the last argument, as Java that uses only {@code Values}, {@code scope} and {@code
   *     lowest}
   */
  public record Call(String method, @Nullable String type, List<String> names, String last)
      implements Serializable {}
}
