package dev.korat.plugin.report;

import dev.korat.engine.model.Origins;
import dev.korat.engine.model.Solved;
import dev.korat.plugin.report.TargetReport.Status;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report in a screenful. */
public final class Summary {
  private static final int MOST_ROWS = 40;
  private static final int MOST_WARNINGS = 20;
  private static final int MOST_CLAUSES = 5;
  private static final int MOST_CLASSES = 10;
  private static final int WIDEST_NAME = 60;

  private final Report report;
  private final Console console;

  public Summary(Report report, Console console) {
    this.report = report;
    this.console = console;
  }

  /** Prints the whole summary, which refers the reader to the given file. */
  public void print(Path file) {
    printTargets(file);
    List<String> byCalls =
        report.classes().stream()
            .filter(ClassReport::isBuiltByCalls)
            .map(each -> TargetReport.typeName(each.className()))
            .toList();
    if (!byCalls.isEmpty()) {
      info("Built by calls: " + String.join(", ", first(byCalls, MOST_CLASSES)));
      first(leftOut(), MOST_CLAUSES).forEach(sentence -> info("  " + sentence));
    }
    if (!report.inferredNullable().isEmpty()) {
      info(
          "Searched as nullable, because the code treats them so: "
              + String.join(", ", first(report.inferredNullable(), MOST_CLAUSES)));
    }
    first(report.gaps(), MOST_WARNINGS).forEach(this::warn);
    List<String> unsolved =
        report.targets().stream()
            .map(TargetReport::solver)
            .filter(Objects::nonNull)
            .map(Solved::failure)
            .filter(Objects::nonNull)
            .toList();
    if (!unsolved.isEmpty()) {
      warn(
          "The solver could not look for rare values in "
              + count(unsolved.size(), "target")
              + ", because "
              + unsolved.get(0));
    }
    long unexercised =
        report.with(Status.PASSED).stream().mapToLong(target -> target.unexercised().size()).sum();
    if (unexercised > 0) {
      info("No input met " + count(unexercised, "premise") + " of the clauses; see the report.");
    }
    if (!report.unchecked().isEmpty()) {
      warn("Not checked: " + count(report.unchecked().size(), "clause"));
      first(report.unchecked().stream().map(Remark::describe).toList(), MOST_CLAUSES)
          .forEach(clause -> warn("  " + clause));
    }
  }

  private List<String> leftOut() {
    List<String> sentences = new ArrayList<>();
    for (ClassReport type : report.classes()) {
      Origins.Walked walked = type.walked();
      if (type.isBuiltByCalls() && walked != null) {
        String name = TargetReport.typeName(type.className());
        walked.leftOut().forEach(each -> sentences.add(name + " lacks the states from " + each));
      }
    }
    return sentences;
  }

  /** Prints the table and the totals, without the warnings. */
  public void printTargets(Path file) {
    if (report.targets().isEmpty()) {
      info("No contracts to test.");
    } else {
      table();
      info(totals() + " Report: " + file);
      first(routes(), MOST_WARNINGS).forEach(this::info);
    }
  }

  /** For the first example of each violation, the calls that lead to its input. */
  private List<String> routes() {
    List<String> routes = new ArrayList<>();
    for (TargetReport target : report.targets()) {
      for (TargetReport.Finding found : target.violations()) {
        found.smallest().stream()
            .limit(1)
            .filter(example -> example.route() != null)
            .forEach(example ->
                routes.add(target.name() + ", " + fault(found) + ": " + example.route()));
      }
    }
    return routes;
  }

  private static String fault(TargetReport.Finding found) {
    String what =
        found.kind().equals(TargetReport.Finding.GENERAL)
            ? found.kind() + " (" + found.clause() + ")"
            : found.kind();
    return found.place().isEmpty() ? what : what + " at " + found.place();
  }

  private void table() {
    List<TargetReport> rows = rows();
    int width = rows.stream().mapToInt(target -> target.name().length()).max().orElse(0);
    int digits =
        rows.stream().mapToInt(target -> number(target.inputs()).length()).reduce(9, Math::max);
    String row = "%-" + Math.min(width, WIDEST_NAME) + "s  %5s  %" + digits + "s  %7s  %s";
    info(row.formatted("target", "scope", "inputs", "tests", "verdict"));
    for (TargetReport target : rows) {
      String scope = target.scope() < 0 ? "-" : String.valueOf(target.scope());
      info(
          row.formatted(
              target.name(),
              scope,
              number(target.inputs()),
              number(target.tests()),
              verdict(target)));
    }
    if (rows.size() < report.targets().size()) {
      info(more(report.targets().size() - rows.size()));
    }
  }

  /** Every target if they fit; else the worst first. */
  private List<TargetReport> rows() {
    if (report.targets().size() <= MOST_ROWS) {
      return report.targets();
    }
    return report.worstFirst().stream().limit(MOST_ROWS).toList();
  }

  private static String verdict(TargetReport target) {
    return switch (target.status()) {
      case PASSED ->
          "passed"
              + (target.exhaustive() ? "" : ", not exhaustive")
              + (target.inconclusive() == 0
                  ? ""
                  : ", " + number(target.inconclusive()) + " inconclusive");
      case UNTESTED -> "untested";
      case VIOLATED ->
          target.violations().stream()
              .map(Summary::fault)
              .distinct()
              .collect(Collectors.joining(", ", "VIOLATED: ", ""));
    };
  }

  private String totals() {
    return "%s passed, %s violated, %s untested; %s run, %s written."
        .formatted(
            number(report.with(Status.PASSED).size()),
            number(report.with(Status.VIOLATED).size()),
            number(report.with(Status.UNTESTED).size()),
            count(
                report.targets().stream().mapToLong(t -> t.inputs() + t.sampled()).sum(), "input"),
            count(report.targets().stream().mapToLong(TargetReport::tests).sum(), "test"));
  }

  private static List<String> first(List<String> items, int most) {
    return items.size() <= most
        ? items
        : Stream.concat(items.stream().limit(most), Stream.of(more(items.size() - most))).toList();
  }

  private static String more(int omitted) {
    return "and " + number(omitted) + " more in the report";
  }

  private static String count(long n, String noun) {
    return number(n) + " " + noun + (n == 1 ? "" : "s");
  }

  private static String number(long n) {
    return String.format(Locale.ROOT, "%,d", n);
  }

  private void info(String text) {
    Console.printable(text).lines().forEach(console::info);
  }

  private void warn(String text) {
    Console.printable(text).lines().forEach(console::warn);
  }
}
