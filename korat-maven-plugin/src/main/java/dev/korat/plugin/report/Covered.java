package dev.korat.plugin.report;

import java.util.List;

/** How much of some code the written tests run, as JaCoCo counts it. */
public record Covered(int lines, int coveredLines, int branches, int coveredBranches) {

  /**
   * The coverage of a target's own method.
   *
   * @param grewUntil the last scope whose tests ran any code of the module that earlier ones had
   *     not; -1 if an input beyond the finished scope did
   */
  public record Method(Covered method, int grewUntil) {}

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
