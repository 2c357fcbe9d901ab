package dev.korat.engine.explore;

import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.oracle.Oracle;
import dev.korat.engine.oracle.Verdict;
import dev.korat.engine.search.Candidate;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Reduces a sampled input, edit by edit, while it stays valid and keeps what made it of interest.
 */
final class Shrinker {
  private final Space space;
  private final Oracle oracle;
  private final Candidate scratch;

  Shrinker(Space space, Oracle oracle) {
    this.space = space;
    this.oracle = oracle;
    this.scratch = space.candidate(Extent.of(0));
  }

  /** The candidate that stands for the reduced input, until the next one is reduced. */
  Candidate reduced() {
    return scratch;
  }

  /** Reduces the input in place, and returns its verdict; null if that no longer is of interest. */
  @Nullable Verdict shrink(Part input, int maxAttempts, Predicate<Verdict> wanted) {

    long lastStep = space.monitor().spent() + maxAttempts * 5_000L;
    int[] attempts = {0};
    BooleanSupplier mayGoOn = () -> attempts[0] < maxAttempts && space.monitor().spent() < lastStep;
    Edits.reduce(input, mayGoOn, () -> ++attempts[0] > 0 && isKept(input, wanted));
    return judge(input, wanted);
  }

  /** An edit may need a stored sum or size to go down with it. */
  private boolean isKept(Part input, Predicate<Verdict> wanted) {
    if (space.adopt(scratch, input)) {
      return wanted.test(oracle.judgeAgain(scratch));
    }
    for (Repair repair : Repair.suggested(input, space.monitor()).stream().limit(2).toList()) {
      Constant before = (Constant) repair.apply();
      if (Math.abs(repair.wanted().bits()) < Math.abs(before.bits())
          && judge(input, wanted) != null) {
        return true;
      }
      repair.location().set(before);
    }
    return false;
  }

  private @Nullable Verdict judge(Part input, Predicate<Verdict> wanted) {
    Verdict verdict = space.adopt(scratch, input) ? oracle.judgeAgain(scratch) : null;
    return verdict != null && wanted.test(verdict) ? verdict : null;
  }
}
