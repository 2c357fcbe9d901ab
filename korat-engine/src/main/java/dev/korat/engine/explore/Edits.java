package dev.korat.engine.explore;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Scalar;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The edits that make an input smaller. Each is made in place, and undone if it is refused. */
final class Edits {
  private static final Extent SIMPLE_VALUES = Extent.of(8);
  private static final Extent ALL_SHAPES = new Extent(0, Extent.Values.BOUNDARY);

  /** Up to so many characters are cut from a string at every position, as pairs of brackets are. */
  private static final int SHORT_RUN = 4;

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
      changed = Omissions.reduce(roots, mayGoOn, edits.accepted);
      while (roots.reachable().stream().anyMatch(edits::removeSomething)) {
        changed = true;
      }
      Map<Choice, List<Location>> equal = new LinkedHashMap<>();
      for (Location location : Location.allIn(roots)) {
        changed |= edits.simplify(List.of(location));
        if (location.get() instanceof Constant constant
            && constant.reference() instanceof Serializable value
            && location.domain().scalar() != null) {
          equal.computeIfAbsent(Constant.of(value, 0), key -> new ArrayList<>()).add(location);
        }
      }
      // Numbers that must stay equal can only go down together.
      for (List<Location> group : equal.values()) {
        changed |= group.size() > 1 && edits.simplify(group);
      }
    }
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
    return IntStream.range(0, slots.size()).anyMatch(slot -> cutOut(new Location(part, slot)));
  }

  /** Replaces an object by null, or by one of its own children. */
  private boolean cutOut(Location location) {
    if (!(location.get() instanceof Part part) || part.isCall() || !mayGoOn.getAsBoolean()) {
      return false;
    }
    Domain domain = location.domain();
    List<Choice> replacements =
        new ArrayList<>(domain.isNullable() ? List.of(Constant.NULL) : List.of());
    // A shape that is there only for the domain's boundaries wraps a value.
    boolean wrapper =
        !domain.shapes().contains(part.shape()) && domain.shapes(ALL_SHAPES).contains(part.shape());
    part.slots().stream()
        .filter(
            child -> wrapper || (child instanceof Part p && domain.shapes().contains(p.shape())))
        .forEach(replacements::add);
    int before = roots.reachable().size();
    for (Choice replacement : replacements) {
      location.set(replacement);
      int removed = before - roots.reachable().size();
      if (removed > 0 && isAcceptedWithCounts(removed)) {
        return true;
      }
    }
    location.set(part);
    return false;
  }

  /** A removal is often valid only if a stored size, or an index, goes down with it. */
  private boolean isAcceptedWithCounts(int removed) {
    return accepted.getAsBoolean()
        || roots.reachable().stream()
            .filter(part -> !part.shape().isSequence())
            .flatMap(Location::in)
            .anyMatch(at ->
                at.domain().scalar() == Scalar.INT
                    && at.get() instanceof Constant constant
                    && constant.reference() instanceof Integer count
                    && count >= removed
                    && replace(List.of(at), Scalar.INT.constant(count - removed, 0)));
  }

  /** Tries the simplest values in order, and then makes a string shorter or a number smaller. */
  private boolean simplify(List<Location> group) {
    Domain domain = group.get(0).domain();
    if (!(group.get(0).get() instanceof Constant current)) {
      return false;
    }
    for (Constant simpler : domain.constants(SIMPLE_VALUES)) {
      if (simpler.value().equals(current.value())) {
        return false;
      }
      if ((group.size() == 1 || Scalar.of(simpler) == Scalar.of(current))
          && replace(group, simpler)) {
        return true;
      }
    }
    if (domain.isIntact()) {
      return false;
    }
    if (current.reference() instanceof String text) {
      return shorten(group, text);
    }
    Scalar scalar = Scalar.of(current);
    return scalar != null
        && scalar.isIntegral()
        && (halve(group, scalar, current.bits()) || clearBits(group, scalar, current.bits()));
  }

  /** Flags do not get smaller by degrees. Tries the low bits alone, and all but one bit. */
  private boolean clearBits(List<Location> group, Scalar scalar, long start) {
    return scalar != Scalar.CHAR
        && LongStream.range(0, Long.SIZE - 1)
            .flatMap(bit -> LongStream.of(start & ((1L << bit) - 1), start & ~(1L << bit)))
            .filter(fewer -> fewer > 0 && fewer < Math.abs(start))
            .distinct()
            .anyMatch(fewer -> replace(group, scalar.constant(fewer, Constant.BEYOND)));
  }

  private boolean shorten(List<Location> group, String text) {
    for (int run = text.length() / 2 + 1; run > 0; run = run > SHORT_RUN ? run / 2 : run - 1) {
      for (int from = 0; from + run <= text.length(); from += run > SHORT_RUN ? run : 1) {
        String shorter = text.substring(0, from) + text.substring(from + run);
        if (replace(group, Constant.of(shorter, Constant.BEYOND))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Bisects between the number and zero; for a character, between it and the letters. */
  private boolean halve(List<Location> group, Scalar scalar, long start) {
    long refused = scalar == Scalar.CHAR ? Math.min(start, 'z') : 0;
    long kept = start;
    while (Math.abs((kept - refused) / 2) > 0) {
      long middle = refused + (kept - refused) / 2;
      if (replace(group, scalar.constant(middle, Constant.BEYOND))) {
        kept = middle;
      } else {
        refused = middle;
      }
    }
    return kept != start;
  }

  private boolean replace(List<Location> group, Choice replacement) {
    List<Choice> before = group.stream().map(location -> location.set(replacement)).toList();
    if (accepted.getAsBoolean()) {
      return true;
    }
    IntStream.range(0, group.size()).forEach(i -> group.get(i).set(before.get(i)));
    return false;
  }
}
