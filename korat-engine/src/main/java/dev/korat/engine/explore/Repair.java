package dev.korat.engine.explore;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Scalar;
import dev.korat.engine.hook.Monitor;
import java.util.ArrayList;
import java.util.List;

/** Gives a derived slot the number that a predicate has just found it to differ from. */
record Repair(Location location, Constant wanted) {

  /** The repairs that the last failed equality of a rejected input suggests. */
  static List<Repair> suggested(Part input, Monitor monitor) {
    List<Repair> repairs = new ArrayList<>();
    for (Part part : monitor.differed ? input.reachable() : List.<Part>of()) {
      for (int slot = 0; slot < part.slots().size(); slot++) {
        Domain domain = part.shape().domain(slot);
        Scalar scalar = domain.isDerived() ? domain.scalar() : null;
        if (scalar != null
            && scalar.isIntegral()
            && part.slots().get(slot) instanceof Constant held) {
          long wanted = held.bits() == monitor.left ? monitor.right : monitor.left;
          if ((held.bits() == monitor.left || held.bits() == monitor.right)
              && scalar.holds(wanted)) {
            repairs.add(
                new Repair(new Location(part, slot), scalar.constant(wanted, Constant.BEYOND)));
          }
        }
      }
    }
    return repairs;
  }

  /** Returns what the slot held before. */
  Choice apply() {
    return location.set(wanted);
  }
}
