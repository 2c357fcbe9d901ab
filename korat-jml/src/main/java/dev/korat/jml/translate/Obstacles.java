package dev.korat.jml.translate;

import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Unchecked;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What keeps the clauses of one target from being run, and what that means for the target. */
final class Obstacles {
  private final ContractFile file;
  private final Set<Unchecked> unchecked = new LinkedHashSet<>();
  private @Nullable String untestable;

  Obstacles(ContractFile file) {
    this.file = file;
  }

  /** Translates a clause, or else lists it as unchecked. */
  <T> Optional<T> attempt(Clause clause, Supplier<T> translation) {
    return file.attempt(translation, reason -> unchecked(clause, reason));
  }

  void unchecked(Clause clause, String reason) {
    unchecked.add(file.findings.unchecked(clause, reason));
  }

  /** Notes a clause without which valid inputs cannot be told from invalid ones. */
  void blocks(Clause clause, String reason) {
    unchecked(clause, reason);
    untestable(
        "its inputs depend on '"
            + clause.text()
            + "' at "
            + Verdicts.place(clause.position())
            + ", which cannot be run: "
            + reason);
  }

  void untestable(String reason) {
    untestable = untestable == null ? reason : untestable;
  }

  @Nullable String untestable() {
    return untestable;
  }

  List<Unchecked> unchecked() {
    return List.copyOf(unchecked);
  }
}
