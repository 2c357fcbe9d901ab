package dev.korat.plugin.generate;

import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import dev.korat.plugin.report.TargetReport.Status;
import java.util.ArrayList;
import java.util.List;

/** The findings that fail the build at once, because no generated test would. */
final class Verdict {
  private Verdict() {}

  static void enforce(Report report, boolean strict) throws GenerationFailure {
    List<String> unsafe = withoutTest(report);
    if (!unsafe.isEmpty()) {
      throw new GenerationFailure(
          "These violations have no test, because it would not be safe to run or would fail only by chance:\n"
              + String.join("\n", unsafe));
    }
    List<TargetReport> untested = report.with(Status.UNTESTED);
    if (!untested.isEmpty() && untested.size() == report.targets().size()) {
      throw new GenerationFailure(
          "No target could be tested. %s: %s"
              .formatted(untested.get(0).name(), untested.get(0).reason()));
    }
    int gaps = report.gaps().size();
    if (strict && gaps + report.unchecked().size() > 0) {
      throw new GenerationFailure(
          "strict allows no warning and no unchecked clause; found %d and %d. They are listed above."
              .formatted(gaps, report.unchecked().size()));
    }
  }

  /** Takes the warnings about exported contracts that no longer match the JML. */
  static void refuseStale(List<String> stale, boolean strict) throws GenerationFailure {
    if (strict && !stale.isEmpty()) {
      throw new GenerationFailure(
          "strict allows no stale exported contract.\n" + String.join("\n", stale));
    }
  }

  private static List<String> withoutTest(Report report) {
    List<String> messages = new ArrayList<>();
    for (TargetReport target : report.targets()) {
      for (TargetReport.Finding finding : target.violations()) {
        if (!finding.hasTest()) {
          messages.add(
              finding.smallest().stream()
                  .map(TargetReport.Example::message)
                  .findFirst()
                  .orElse(target.name() + ": " + finding.kind() + " " + finding.clause()));
        }
      }
    }
    return messages;
  }
}
