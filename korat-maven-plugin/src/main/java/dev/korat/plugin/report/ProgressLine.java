package dev.korat.plugin.report;

import dev.korat.engine.model.Progress;
import dev.korat.engine.model.Shard;
import java.util.Locale;

/** Says how far a check is. Parts run in a random order, so their share is that of the work. */
public final class ProgressLine {
  private ProgressLine() {}

  public static String of(String target, Progress progress, Shard shard) {
    int done = progress.finished().size();
    if (done == 0) {
      return target + ": starting, " + duration(progress.seconds());
    }
    int all = shard.partsOf(progress.parts()).size();
    long inputs = progress.tally().counts().inputs();
    long broken = progress.tally().findings().stream().mapToLong(f -> f.count()).sum();
    return String.format(
        Locale.ROOT,
        "%s: %d%%, %,.0f inputs/s, %s left%s",
        target,
        100 * done / all,
        inputs / progress.seconds(),
        duration(progress.seconds() * (all - done) / done),
        broken == 0 ? "" : ", VIOLATED");
  }

  private static String duration(double seconds) {
    long whole = Math.round(seconds);
    return String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
  }
}
