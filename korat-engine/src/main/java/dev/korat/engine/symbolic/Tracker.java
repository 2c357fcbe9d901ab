package dev.korat.engine.symbolic;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that is known of one run. */
public final class Tracker {
  public final Terms terms = new Terms();
  public final Memory memory = new Memory();
  public final Decisions decisions;

  /** For each lambda's body, the terms that the latest of its objects has captured. */
  final Map<String, @Nullable Term[]> captured = new HashMap<>();

  /** The call that has been announced, until a method is entered. */
  @Nullable Handover handover;

  /** The calls whose terms no shadow has taken over. */
  final Set<Handover> underway = new HashSet<>();

  /** Takes the trail that the run is expected to come by. */
  public Tracker(long expected) {
    this.decisions = new Decisions(terms, expected);
  }

  /** Announces a call by reflection, whose operands have their terms by {@link Memory#attach}. */
  public void calling(String key, @Nullable Object[] operands) {
    @Nullable Term[] passed = new Term[operands.length];
    Arrays.setAll(passed, i -> memory.numberOf(operands[i]));
    handover = new Handover(key, passed, true);
  }

  /** The term if it stands for this value, and else the value as a constant. */
  public Term checked(@Nullable Term term, long value, int width) {
    if (term != null && term.width() == width && term.value().longValue() == value) {
      return term;
    }
    if (term != null) {
      decisions.lose();
    }
    return terms.constant(value, width);
  }

  /** Whether some paths may be missing, because a value was not followed. */
  public boolean isLossy() {
    return decisions.isLossy() || terms.isFull() || !underway.isEmpty();
  }

  /** The terms of the announced call are lost unless it comes to a method that has a shadow. */
  void awaitCallee() {
    if (handover != null && Arrays.stream(handover.operands).anyMatch(Objects::nonNull)) {
      underway.add(handover);
    }
  }

  /** Goes on with the value that a term has in this run. */
  int fix(Term term) {
    decisions.assume(terms.apply(Op.EQUAL, term, terms.constant(term.value(), term.width())));
    return term.value().intValue();
  }

  boolean isLess(Term left, Term right, int site) {
    return decisions.decide(terms.apply(Op.LESS, left, right), site);
  }

  boolean isNegative(Term term, int site) {
    return decisions.decide(terms.apply(Op.LESS, term, 0), site);
  }

  boolean isZero(Term term, int site) {
    return decisions.decide(terms.apply(Op.EQUAL, term, 0), site);
  }
}
