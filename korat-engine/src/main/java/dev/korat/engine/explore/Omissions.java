package dev.korat.engine.explore;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.InTurn;
import dev.korat.engine.finitization.Part;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Leaves calls out of the sequences in an input: long runs of them first, then one by one. */
public final class Omissions {
  private final Part input;
  private final BooleanSupplier accepted;

  private Omissions(Part input, BooleanSupplier accepted) {
    this.input = input;
    this.accepted = accepted;
  }

  /** Edits the input in place, and says whether it has become shorter. */
  public static boolean reduce(Part input, BooleanSupplier mayGoOn, BooleanSupplier accepted) {
    Omissions omissions = new Omissions(input, accepted);
    boolean shorter = false;
    for (int run = Integer.highestOneBit(omissions.links().size()); run > 0; run /= 2) {
      List<Part> links = omissions.links();
      for (int at = 0; at < links.size() && mayGoOn.getAsBoolean(); at += run) {
        shorter |= omissions.omit(links.get(at), run);
      }
    }
    return shorter;
  }

  /** The last call comes first. */
  private List<Part> links() {
    return input.reachable().stream().filter(InTurn::addsCall).toList();
  }

  private boolean omit(Part last, int count) {
    Choice earlier = last;
    for (int i = 0; i < count && InTurn.addsCall(earlier); i++) {
      earlier = ((Part) earlier).slots().get(0);
    }
    List<Location> uses =
        Location.allIn(input).stream().filter(use -> last.equals(use.get())).toList();
    for (Location use : uses) {
      use.set(earlier);
    }
    if (!uses.isEmpty() && accepted.getAsBoolean()) {
      return true;
    }
    uses.forEach(use -> use.set(last));
    return false;
  }
}
