package dev.korat.engine.symbolic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The path of one run: its conditions, without those that follow from earlier ones. */
public final class Decisions {
  private static final int MOST_CONDITIONS = 600;

  private final List<Condition> conditions = new ArrayList<>();
  private final Set<Term> known = new HashSet<>();
  private final Ranges ranges;
  private final long expected;
  private long trail;
  private long view;
  private boolean asExpected;
  private boolean lossy;

  Decisions(Terms terms, long expected) {
    this.ranges = new Ranges(terms);
    this.expected = expected;
  }

  /** Notes a branch, and says which way it goes. */
  boolean decide(Term truth, int site) {
    add(truth, site, Condition.Kind.BRANCH);
    pass(site, truth.isTrue());
    return truth.isTrue();
  }

  /** Notes a branch that no input could change. */
  void pass(int site, boolean decision) {
    trail = Condition.follow(trail, site, decision);
    asExpected |= trail == expected;
  }

  /** Later terms choose only among the cells that an array has in this run. */
  void within(Term truth, int length, int site) {
    view = Condition.follow(view, length, true);
    add(truth, site, Condition.Kind.GROWTH);
  }

  /** Keeps what the truth speaks of as it is, and gives up the paths on which it differs. */
  void assume(Term truth) {
    lossy |= add(truth, 0, Condition.Kind.PREMISE);
  }

  private boolean add(Term truth, int site, Condition.Kind kind) {
    if (!known.add(truth) || ranges.knows(truth)) {
      return false;
    }
    lossy |= conditions.size() == MOST_CONDITIONS;
    return conditions.size() < MOST_CONDITIONS
        && conditions.add(new Condition(truth, site, trail, view, kind));
  }

  /** Something that depends on the input has taken its concrete value. */
  void lose() {
    lossy = true;
  }

  public List<Condition> conditions() {
    return conditions;
  }

  public long trail() {
    return trail;
  }

  /** Whether the run has come by the trail that it was expected to. */
  public boolean isAsExpected() {
    return asExpected;
  }

  boolean isLossy() {
    return lossy;
  }
}
