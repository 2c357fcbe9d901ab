package dev.korat.plugin.page;

import dev.korat.plugin.report.Covered;
import dev.korat.plugin.report.Remark;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetCoverage;
import dev.korat.plugin.report.TargetReport;
import dev.korat.plugin.report.TargetReport.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The report in the order of the page, with what its template cannot work out. */
record PageView(Report report, String module, Listings listings) {

  /** One violated clause of one target, and its smallest input. */
  record Broken(String target, TargetReport.Finding finding, List<Listings.Line> source) {
    List<TargetReport.Example> first() {
      return finding.smallest().stream().limit(1).toList();
    }

    List<TargetReport.Example> others() {
      return finding.smallest().stream().skip(1).toList();
    }
  }

  record Row(TargetReport target) {
    String status() {
      return target.status().name().toLowerCase(Locale.ROOT);
    }

    String scope() {
      return target.scope() < 0 ? "" : String.valueOf(target.scope());
    }

    String place() {
      return target.file().isEmpty() ? "" : target.file() + ":" + target.line();
    }

    long run() {
      return target.inputs() + target.sampled();
    }

    private boolean isPassed() {
      return target.status() == Status.PASSED;
    }

    String growth() {
      TargetCoverage coverage = target.coverage();
      if (coverage == null || !isPassed()) {
        return "";
      }
      return coverage.grewUntil() < 0
          ? "An input beyond the finished scope still reached new code."
          : "Coverage stopped growing at scope " + coverage.grewUntil() + ".";
    }
  }

  /** Something that a pass has not shown. */
  record Gap(String kind, String where, String clause, String reason) {
    Gap(String kind, String target, Remark remark) {
      this(kind, target + remark.file() + ":" + remark.line(), remark.clause(), remark.reason());
    }
  }

  record Listing(Covered.Source source, List<Listings.Line> lines) {}

  int passed() {
    return report.with(Status.PASSED).size();
  }

  int violated() {
    return report.with(Status.VIOLATED).size();
  }

  int untested() {
    return report.with(Status.UNTESTED).size();
  }

  long inputs() {
    return rows().stream().mapToLong(Row::run).sum();
  }

  long tests() {
    return report.targets().stream().mapToLong(TargetReport::tests).sum();
  }

  List<Broken> violations() {
    return report.targets().stream()
        .flatMap(target ->
            target.violations().stream()
                .map(found ->
                    new Broken(target.name(), found, listings.around(found.file(), found.line()))))
        .toList();
  }

  List<Row> rows() {
    return report.worstFirst().stream().map(Row::new).toList();
  }

  List<Gap> gaps() {
    List<Gap> gaps = new ArrayList<>();
    report
        .with(Status.UNTESTED)
        .forEach(target ->
            gaps.add(new Gap("untested", target.name(), "", String.valueOf(target.reason()))));
    for (TargetReport target : report.with(Status.PASSED)) {
      target.cases().stream()
          .filter(each -> each.inputs() == 0)
          .map(each ->
              new Remark(
                  each.file(), each.line(), each.clause(), "no input met this case's precondition"))
          .forEach(remark -> gaps.add(new Gap("unreached", target.name() + ", ", remark)));
      target
          .unexercised()
          .forEach(remark -> gaps.add(new Gap("unexercised", target.name() + ", ", remark)));
    }
    report.unchecked().forEach(remark -> gaps.add(new Gap("unchecked", "", remark)));
    report.warnings().forEach(remark -> gaps.add(new Gap("warning", "", remark)));
    return gaps;
  }

  List<Listing> sources() {
    return report.sources().stream()
        .map(source -> new Listing(source, listings.of(source)))
        .toList();
  }

  boolean hasPictures() {
    return !report.galleries().isEmpty()
        || violated() > 0
        || report.classes().stream()
            .anyMatch(each -> each.compared() != null && !each.compared().smallest().isEmpty());
  }
}
