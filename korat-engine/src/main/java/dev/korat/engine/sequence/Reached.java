package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Repertoire;
import dev.korat.engine.finitization.States;
import dev.korat.engine.model.Origins;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the walk of one class has found. It is made of the classes of the walk's sandbox, and any
 * thread may read it.
 *
 * @param repertoire null if the class could not even be looked at
 * @param routes for each heap, the first sequence that reached it
 */
public record Reached(
    @Nullable Repertoire repertoire,
    List<Listed> states,
    List<Pick> picks,
    Map<Long, Choice> routes,
    Origins.Walked walked) {

  /** A state, and the smallest scope that has it. */
  public record Listed(Choice calls, int level) {}

  /**
   * A call for its target to look at; see {@link States.Lead}. It may come from an earlier walk.
   */
  public record Pick(Repertoire repertoire, String member, Part call, int rank, boolean small) {}

  public static Reached nothing(List<String> reasons) {
    return new Reached(
        null, List.of(), List.of(), Map.of(), new Origins.Walked(-1, 0, 0, 0, 0, 0, 0, reasons));
  }

  /** The members of which some call has failed. */
  public List<String> suspects() {
    return picks.stream().filter(pick -> pick.rank() < 0).map(Pick::member).distinct().toList();
  }

  /** The same, made of the classes of another sandbox. */
  public States.Listing in(Repertoire other) {
    return new Catalogue(this, other);
  }
}
