package dev.korat.engine.explore;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Scalar;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Random edits of an input's values and lengths. */
final class Mutations {
  private static final Extent VALUES = new Extent(3, Extent.Values.BOUNDARY);
  private static final int MAX_STRING = 200;
  private static final int[] RANGES = {12, 40, 130, 2_500, 1_000_000};

  private final SplittableRandom random;

  Mutations(SplittableRandom random) {
    this.random = random;
  }

  <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  void mutate(Part input) {
    List<Part> parts = input.reachable().stream().filter(part -> !part.slots().isEmpty()).toList();
    for (int edits = parts.isEmpty() ? 0 : 1 + random.nextInt(3); edits > 0; edits--) {
      Part part = pick(parts);
      if (part.shape().isSequence() && random.nextInt(4) == 0) {
        rearrange(part);
      } else if (!part.slots().isEmpty()) {
        change(part, pickSlot(part), pick(parts));
      }
    }
  }

  /** The ends of a long sequence are where loops go wrong. */
  private int pickSlot(Part part) {
    int size = part.slots().size();
    int slot =
        random.nextInt(
            part.shape().isSequence() && random.nextBoolean() ? Math.min(size, 2) : size);
    return random.nextBoolean() ? slot : size - 1 - slot;
  }

  private void change(Part part, int slot, Part other) {
    Domain domain = part.shape().domain(slot);
    List<Constant> listed = domain.constants(VALUES);
    if (!(part.slots().get(slot) instanceof Constant current) || listed.isEmpty()) {
      return;
    }
    Constant next = pick(listed);
    Scalar scalar = domain.scalar();
    if (scalar != null
        && scalar.isIntegral()
        && current.reference() != null
        && random.nextInt(3) > 0) {
      long number = nextNumber(scalar, current.bits(), other);
      next = scalar.holds(number) ? scalar.constant(number, Constant.BEYOND) : next;
    } else if (!domain.isIntact()
        && current.reference() instanceof String text
        && next.reference() instanceof String more
        && text.length() + more.length() < MAX_STRING
        && random.nextBoolean()) {
      int at = random.nextBoolean() ? text.length() : random.nextInt(text.length() + 1);
      next = Constant.of(text.substring(0, at) + more + text.substring(at), Constant.BEYOND);
    }
    part.slots().set(slot, next);
  }

  private long nextNumber(Scalar scalar, long current, Part other) {
    long related = other.length();
    if (!other.slots().isEmpty()
        && other.slots().get(pickSlot(other)) instanceof Constant c
        && c.reference() instanceof Number n) {
      related = other.shape().isSequence() && random.nextInt(4) == 0 ? related : n.longValue();
    }
    long nudge = random.nextLong(-1, 2);
    int range = RANGES[random.nextInt(RANGES.length)];
    return switch (random.nextInt(8)) {
      case 0, 1 -> related + nudge;
      case 2 -> current + random.nextInt(-5, 6);
      case 3 -> random.nextBoolean() ? current + related : current - related;
      case 4 -> random.nextBoolean() ? scalar.max() - related + nudge : -current;
      case 5 -> random.nextInt(-range, range);
      default -> random.nextInt(range);
    };
  }

  /** Drops or repeats an element, sorts the numbers, or makes them all different. */
  private void rearrange(Part part) {
    List<Choice> slots = part.slots();
    int width = part.shape().domains().size();
    Scalar scalar = part.shape().domain(0).scalar();
    boolean numbers =
        width == 1
            && scalar != null
            && scalar.holds(slots.size())
            && slots.stream().allMatch(Constant.class::isInstance);
    int at = slots.isEmpty() ? -1 : random.nextInt(part.length()) * width;
    int edit = at < 0 ? -1 : random.nextInt(numbers ? 4 : 2);
    if (edit == 0) {
      slots.subList(at, at + width).clear();
    } else if (edit == 1
        && slots.subList(at, at + width).stream().allMatch(Constant.class::isInstance)) {
      slots.addAll(at, List.copyOf(slots.subList(at, at + width)));
    } else if (edit == 2) {
      slots.sort(Comparator.comparingLong(choice -> ((Constant) choice).bits()));
    } else if (edit == 3 && scalar != null) {
      IntStream.range(0, slots.size())
          .forEach(i -> slots.set(i, scalar.constant(i + 1, Constant.BEYOND)));
    }
  }
}
