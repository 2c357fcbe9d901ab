package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Inference;
import dev.korat.engine.finitization.Inferred;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.Origins;
import dev.korat.engine.model.Picture;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.replay.Camera;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Fingerprints;
import dev.korat.engine.search.Search;
import dev.korat.engine.search.Validity;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Counts the structures that a class's invariants accept and that no sequence of calls has reached.
 */
public final class Comparison {
  private static final int LARGEST_SCOPE = 4;
  private static final long MOST_CANDIDATES = 30_000;
  private static final long MOST_STEPS = 3_000_000;
  private static final long MOST_STRUCTURES = 3_000;

  private final Map<Long, Choice> routes;
  private final Fingerprints seen = new Fingerprints();
  private final List<Picture> unreached = new ArrayList<>();
  private long valid;
  private long missing;

  private Comparison(Map<Long, Choice> routes) {
    this.routes = routes;
  }

  /** For the largest scope that both sources can finish; null if there is none. */
  public static Origins.@Nullable Compared of(
      TargetSpec target, Sandbox sandbox, Inference inference, Reached reached) {
    List<Method> invariants = target.assumptions().stream().map(sandbox::method).toList();
    Inferred inferred = inference.structures(sandbox.type(target.className()), invariants, true);
    Validity validity =
        new Validity(
            sandbox.link(target.assumptions(), null), invariants.size(), sandbox.monitor());
    Comparison comparison = new Comparison(reached.routes());
    Origins.Compared compared = null;
    for (int scope = 0; scope <= Math.min(reached.walked().scope(), LARGEST_SCOPE); scope++) {
      Candidate candidate = new Candidate(inferred.roots(), Extent.of(scope), sandbox.monitor());
      if (!comparison.add(
          new Search(candidate, validity, sandbox.monitor()).within(MOST_CANDIDATES, MOST_STEPS),
          candidate)) {
        break;
      }
      compared =
          new Origins.Compared(
              scope,
              comparison.valid,
              comparison.missing,
              Picture.gallery(comparison.unreached, Evidence.GALLERY / 2));
    }
    return compared;
  }

  private boolean add(Search search, Candidate candidate) {
    Image image = new Image();
    while (valid < MOST_STRUCTURES && search.next()) {
      Object structure = candidate.begin(MOST_STEPS).reference(0);
      if (image.of(structure).isOpaque()) {
        return false;
      }
      if (seen.add(image.exact())) {
        valid++;
        if (!routes.containsKey(image.exact()) && missing++ < 4 * Evidence.GALLERY) {
          unreached.add(new Camera().take(List.of("this"), Collections.singletonList(structure)));
        }
      }
    }
    return search.isFinished();
  }
}
