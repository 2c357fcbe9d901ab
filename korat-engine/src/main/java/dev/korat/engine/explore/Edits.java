package dev.korat.engine.explore;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** The edits that make an input smaller. Each is made in place, and undone if it is refused. */
final class Edits {
  private static final int SIMPLE_VALUES = 8;

  private final Part roots;
  private final BooleanSupplier mayGoOn;
  private final BooleanSupplier accepted;

  private Edits(Part roots, BooleanSupplier mayGoOn, BooleanSupplier accepted) {
    this.roots = roots;
    this.mayGoOn = mayGoOn;
    this.accepted = () -> mayGoOn.getAsBoolean() && accepted.getAsBoolean();
  }

  /** Edits the input until no edit is accepted. */
  static void reduce(Part roots, BooleanSupplier mayGoOn, BooleanSupplier accepted) {
    Edits edits = new Edits(roots, mayGoOn, accepted);
    boolean changed = true;
    while (changed) {
      changed = false;
      while (edits.parts().stream().anyMatch(edits::removeSomething)) {
        changed = true;
      }
      for (Part part : edits.parts()) {
        for (int slot = 0; slot < part.slots().size(); slot++) {
          changed |= edits.simplify(part, slot);
        }
      }
    }
  }

  private List<Part> parts() {
    return roots.reachable();
  }

  private boolean removeSomething(Part part) {
    List<Choice> slots = part.slots();
    int width = part.shape().domains().size();
    for (int run = part.length(); run > 0 && mayGoOn.getAsBoolean(); run /= 2) {
      for (int from = slots.size() - run * width; from >= 0; from -= run * width) {
        List<Choice> removed = List.copyOf(slots.subList(from, from + run * width));
        slots.subList(from, from + run * width).clear();
        if (isAcceptedWithCounts(run)) {
          return true;
        }
        slots.addAll(from, removed);
      }
    }
    return IntStream.range(0, slots.size()).anyMatch(slot -> cutOut(part, slot));
  }

  /** Replaces an object by null, or by one of its own children. */
  private boolean cutOut(Part holder, int slot) {
    if (!(holder.slots().get(slot) instanceof Part part) || !mayGoOn.getAsBoolean()) {
      return false;
    }
    Domain domain = holder.shape().domain(slot);
    List<Choice> replacements =
        new ArrayList<>(domain.isNullable() ? List.of(Constant.NULL) : List.of());
    if (!domain.shapes().contains(part.shape())) {
      replacements.addAll(part.slots()); // A boundary shape wraps a plain value.
    }
    part.slots().stream()
        .filter(child -> child instanceof Part p && domain.shapes().contains(p.shape()))
        .forEach(replacements::add);
    int before = parts().size();
    for (Choice replacement : replacements) {
      holder.slots().set(slot, replacement);
      int removed = before - parts().size();
      if (removed > 0 && isAcceptedWithCounts(removed)) {
        return true;
      }
    }
    holder.slots().set(slot, part);
    return false;
  }

  /** A removal is often valid only if a stored size, or an index, goes down with it. */
  private boolean isAcceptedWithCounts(int removed) {
    if (accepted.getAsBoolean()) {
      return true;
    }
    for (Part part : parts()) {
      for (int slot = 0; !part.shape().isSequence() && slot < part.slots().size(); slot++) {
        if (part.shape().domain(slot).scalar() == Scalar.INT
            && part.slots().get(slot) instanceof Constant constant
            && constant.reference() instanceof Integer count
            && count >= removed
            && replace(part, slot, Scalar.INT.constant(count - removed, 0))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Tries the simplest values in order, and then halves the distance of a number from zero. */
  private boolean simplify(Part part, int slot) {
    if (!(part.slots().get(slot) instanceof Constant current)) {
      return false;
    }
    for (Constant simpler : part.shape().domain(slot).constants(Extent.of(SIMPLE_VALUES))) {
      if (simpler.value().equals(current.value())) {
        return false;
      }
      if (replace(part, slot, simpler)) {
        return true;
      }
    }
    if (part.shape().domain(slot).isIntact()) {
      return false;
    }
    if (current.reference() instanceof String text) {
      return shorten(part, slot, text);
    }
    Scalar scalar = current.reference() == null ? null : Scalar.of(current.reference().getClass());
    return scalar != null
        && scalar.isIntegral()
        && scalar != Scalar.CHAR
        && halve(part, slot, scalar, current);
  }

  private boolean shorten(Part part, int slot, String text) {
    for (int run = text.length() / 2 + 1; run > 0; run /= 2) {
      for (int from = 0; from + run <= text.length(); from += run) {
        String shorter = text.substring(0, from) + text.substring(from + run);
        if (replace(part, slot, Constant.of(shorter, Constant.BEYOND))) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean halve(Part part, int slot, Scalar scalar, Constant current) {
    long refused = 0;
    long kept = current.bits();
    for (long middle = kept / 2;
        middle != refused && middle != kept;
        middle = refused + (kept - refused) / 2) {
      if (replace(part, slot, scalar.constant(middle, Constant.BEYOND))) {
        kept = middle;
      } else {
        refused = middle;
      }
    }
    return kept != current.bits();
  }

  private boolean replace(Part part, int slot, Choice replacement) {
    Choice before = part.slots().set(slot, replacement);
    if (accepted.getAsBoolean()) {
      return true;
    }
    part.slots().set(slot, before);
    return false;
  }
}
