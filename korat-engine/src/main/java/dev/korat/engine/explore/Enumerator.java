package dev.korat.engine.explore;

import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Inferred;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.Picture;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.oracle.UntestableException;
import dev.korat.engine.replay.Camera;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Fingerprints;
import dev.korat.engine.search.Parts;
import dev.korat.engine.search.Search;
import dev.korat.engine.search.Validity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Goes through the structures that one predicate accepts, one by one. */
public final class Enumerator {
  /** A search that has to start again can skip this many structures that it has given out. */
  private static final long MAX_REMEMBERED = 500_000;

  private static final int LARGEST_DRAWN = 4;
  private static final int STRUCTURES_TO_DRAW = 300;
  private static final long CANDIDATES_TO_DRAW = 50_000;
  private static final long STEPS_TO_DRAW = 5_000_000;

  private final Inferred inferred;
  private final Validity validity;
  private final Monitor monitor;
  private final Candidate candidate;
  private final Fingerprints given = new Fingerprints();
  private final int scope;
  private final boolean handsOut;
  private Search search;
  private long earlierCandidates;
  private long structures;
  private boolean restarted;
  private boolean counting;

  /** If the structures are handed out, and not just counted, none may come twice. */
  public Enumerator(
      Inferred inferred, Validity validity, Monitor monitor, int scope, boolean handsOut) {
    this.inferred = inferred;
    this.validity = validity;
    this.monitor = monitor;
    this.scope = scope;
    this.handsOut = handsOut;
    this.candidate = new Candidate(inferred.roots(), Extent.of(scope), monitor);
    this.search = new Search(candidate, validity, monitor);
  }

  public boolean next() {
    while (true) {
      boolean found = search.next();
      if (validity.wasHasty()) {
        restart();
      } else if (!found) {
        return false;
      } else if (isNew()) {
        structures++;
        return true;
      }
    }
  }

  /** Goes through all the structures that are left, without stopping at each. */
  public void countAll() {
    counting = true;
    search.counting();
    while (next()) {
      // Each has been counted.
    }
    structures += search.counted();
  }

  private boolean isNew() {
    return !handsOut || (structures >= MAX_REMEMBERED && !restarted) || given.add(candidate);
  }

  private void restart() {
    if (handsOut && structures >= MAX_REMEMBERED) {
      throw new UntestableException(
          "the predicate became far slower late in the search, so structures may have been missed");
    }
    earlierCandidates += search.candidates();
    structures = handsOut ? structures : 0;
    restarted = true;
    candidate.keepOnly(0);
    search = new Search(candidate, validity, monitor);
    if (counting) {
      search.counting();
    }
  }

  /** The roots of the structure that was found last; the structure is in their first slot. */
  public Part current() {
    return Parts.capture(candidate);
  }

  public long structures() {
    return structures;
  }

  public TargetResult.Counts counts() {
    return new TargetResult.Counts(
        structures,
        0,
        earlierCandidates + search.candidates(),
        validity.undefined(),
        validity.unfinished(),
        0);
  }

  /** The smallest structures among the first of each small scope. It ends the enumeration. */
  public List<Picture> gallery() {
    List<Picture> pictures = new ArrayList<>();
    for (int size = 0;
        size <= scope && (size <= LARGEST_DRAWN || pictures.isEmpty());
        size = next(size)) {
      Candidate drawn = new Candidate(inferred.roots(), Extent.of(size), monitor);
      Search few =
          new Search(drawn, validity, monitor).within(CANDIDATES_TO_DRAW, Long.MAX_VALUE / 2);
      for (int count = 0; count < STRUCTURES_TO_DRAW && few.next(); count++) {
        drawn.complete();
        Object structure = drawn.begin(STEPS_TO_DRAW).reference(0);
        pictures.add(new Camera().take(List.of("this"), Collections.singletonList(structure)));
      }
      if (!drawn.wasCutByScope()) {
        break;
      }
    }
    return Picture.gallery(pictures, 2 * Evidence.GALLERY);
  }

  /** Where the smallest structure is large, the scopes between are left out. */
  private int next(int size) {
    return size < 3 * LARGEST_DRAWN || size == scope ? size + 1 : scope;
  }

  /** The same search, to be counted in parts. */
  public Sweep sweep() {
    return new Sweep(new Space(inferred.roots(), validity, monitor), scope, inferred, null, 0);
  }

  public List<String> notes() {
    Throwable thrown = validity.firstThrown();
    return notes(
        Sweep.notesOn(inferred, validity),
        validity.undefined(),
        thrown == null ? null : thrown.getClass().getName());
  }

  /** The given notes, and one on what the predicate threw. */
  public static List<String> notes(List<String> inferred, long undefined, @Nullable String thrown) {
    Stream<String> threw =
        Stream.ofNullable(thrown)
            .map(name -> "the predicate threw on " + undefined + " candidates, first " + name);
    return Stream.concat(inferred.stream(), threw).toList();
  }
}
