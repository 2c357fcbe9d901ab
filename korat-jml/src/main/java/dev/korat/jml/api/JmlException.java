package dev.korat.jml.api;

import java.util.List;
import java.util.stream.Collectors;

/** Malformed or ill-typed JML, with every error that was found. */
public final class JmlException extends Exception {
  private static final long serialVersionUID = 1;

  private final transient List<Problem> errors;

  public JmlException(List<Problem> errors) {
    super(errors.stream().map(JmlException::describe).collect(Collectors.joining("\n")));
    this.errors = List.copyOf(errors);
  }

  public List<Problem> errors() {
    return errors;
  }

  private static String describe(Problem error) {
    Position at = error.clause().position();
    return "%s:%d:%d: %s\n    %s"
        .formatted(at.file(), at.line(), at.column(), error.message(), error.clause().text());
  }
}
