package dev.korat.engine.concolic;

import dev.korat.engine.symbolic.Condition;
import dev.korat.engine.symbolic.Op;
import dev.korat.engine.symbolic.Term;
import java.math.BigInteger;

/** A condition of a run, to be decided the other way. */
public record Flip(Trace trace, int index) {
  public Condition condition() {
    return trace.conditions().get(index);
  }

  public Query query() {
    return Query.flipping(trace.conditions(), index);
  }

  /** The trail that a solution should come by. */
  public long trail() {
    return condition().trailAfter(!condition().holds());
  }

  /** The same as a run can check it: to need a longer array is no decision, and leaves no trail. */
  public long expected() {
    return condition().kind() == Condition.Kind.GROWTH ? condition().trail() : trail();
  }

  /** Whether a solution, of which this is the run, has gone where it was meant to. */
  public boolean isFollowedBy(Trace run) {
    return expected() == 0 || run.tracker().decisions.isAsExpected();
  }

  /** Whether a run has decided its place the other way, by whatever path. */
  public boolean isMetBy(Trace run) {
    return isFollowedBy(run)
        || run.conditions().stream()
            .anyMatch(
                each -> each.site() == condition().site() && each.holds() != condition().holds());
  }

  /** A place in the code and a way to decide there. */
  public static long goalOf(Condition condition, boolean decision) {
    return 2L * condition.site() + (decision ? 1 : 0);
  }

  /** Whether small values may not be enough to decide it both ways. */
  public static boolean isHard(Condition condition, int scope) {
    Term truth = condition.truth();
    return (truth.op() != Op.EQUAL && truth.op() != Op.LESS)
        || !truth.operands().stream()
            .allMatch(operand ->
                operand.isConstant()
                    ? operand.value().abs().compareTo(BigInteger.valueOf(scope)) <= 0
                    : operand.asVariable() != null);
  }
}
