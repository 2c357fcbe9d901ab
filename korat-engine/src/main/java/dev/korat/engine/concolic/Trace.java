package dev.korat.engine.concolic;

import dev.korat.engine.finitization.Part;
import dev.korat.engine.symbolic.Condition;
import dev.korat.engine.symbolic.Tracker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of an input in shadowed code.
 *
 * @param lastCall where the conditions of the last call among the input's steps begin
 * @param operands those of that call, and then its result if it returned
 * @param whole it ran to its end, or to where it threw
 */
public record Trace(
    Variables variables,
    Tracker tracker,
    int lastCall,
    List<@Nullable Object> operands,
    boolean whole) {
  public Part input() {
    return variables.input();
  }

  public List<Condition> conditions() {
    return tracker.decisions.conditions();
  }

  /** Whether its conditions are all that could send an input of this shape another way. */
  public boolean isExact() {
    return whole && !tracker.isLossy();
  }
}
