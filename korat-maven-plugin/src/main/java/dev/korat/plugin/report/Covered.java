package dev.korat.plugin.report;

import java.util.List;

/** How much of some code the written tests run, as JaCoCo counts it. */
public record Covered(int lines, int coveredLines, int branches, int coveredBranches) {

  /** The coverage of one source file by the tests of all targets. Lines go by their numbers. */
  public record Source(
      String file,
      Covered total,
      List<Integer> covered,
      List<Branching> partly,
      List<Integer> missed) {}

  /** A line of which some instructions or branches were run, and others were not. */
  public record Branching(int line, int branches, int coveredBranches) {}
}
