package dev.korat.engine.explore;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Shape;
import dev.korat.engine.finitization.States;
import dev.korat.engine.model.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Groups of objects of one class that may be equal, or close in its order, though made differently.
 */
final class Lookalikes {
  private static final int SIMPLEST = 80;
  private static final int SPREAD = 50;
  private static final int MOST_SLOTS = 24;
  private static final int MOST_VALUES = 32;
  private static final Extent VALUES = new Extent(2, Extent.Values.BOUNDARY);

  /** As numbers, as versions and as text, these are in three different orders. */
  private static final List<String> NUMERALS =
      List.of("1", "01", "2", "10", "1a", "1.0", "1.2", "1.10");

  private Lookalikes() {}

  /** Takes the states of the class, if it has any, and objects that have passed. Best first. */
  static List<List<Choice>> groups(List<States> classes, List<Choice> tested) {
    List<List<Choice>> groups = new ArrayList<>();
    List<Choice> known = new ArrayList<>();
    for (States states : classes) {
      List<Choice> sample = sample(states.listing());
      groups.addAll(Detours.groups(sample, states.repertoire()));
      known.addAll(sample);
    }
    known.addAll(tested.subList(Math.max(0, tested.size() - SPREAD), tested.size()));
    groups.add(known);
    List<Part> objects =
        known.stream().filter(Part.class::isInstance).map(Part.class::cast).toList();
    // Each constructor and method is varied in the first object that it has a part in.
    Set<Shape> varied = new HashSet<>();
    for (Part object : objects) {
      addVariants(groups, object, slot -> !varied.contains(slot.part().shape()));
      object.reachable().forEach(part -> varied.add(part.shape()));
    }
    // In the first, zeros may hide what the other values do. The last has few.
    objects.stream()
        .skip(Math.max(1, objects.size() - 1))
        .forEach(object -> addVariants(groups, object, slot -> true));
    return groups;
  }

  /** The simplest states, and some from all over the scopes and from beyond them. */
  private static List<Choice> sample(States.Listing listing) {
    IntStream simplest = IntStream.range(0, Math.min(SIMPLEST, listing.size()));
    return Stream.of(simplest, spread(listing, false), spread(listing, true))
        .flatMapToInt(states -> states)
        .mapToObj(listing::calls)
        .toList();
  }

  private static IntStream spread(States.Listing listing, boolean beyond) {
    int[] all =
        IntStream.range(SIMPLEST, listing.size())
            .filter(state -> (listing.level(state) == Constant.BEYOND) == beyond)
            .toArray();
    int count = Math.min(SPREAD, all.length);
    return IntStream.range(0, count).map(i -> all[(int) ((long) i * all.length / count)]);
  }

  /** One group in which any one value differs a little, and one for all the values of each slot. */
  private static void addVariants(
      List<List<Choice>> groups, Part object, Predicate<Location> wanted) {
    List<Location> slots = slotsOf(object).filter(wanted).limit(MOST_SLOTS).toList();
    if (!slots.isEmpty()) {
      groups.add(with(object, neighbours(object, 2)));
    }
    for (Location slot : slots) {
      groups.add(with(object, others(slot).map(value -> slot.copyWith(value, object)).toList()));
    }
  }

  private static List<Choice> with(Part object, List<Part> others) {
    return Stream.<Choice>concat(Stream.of(object), others.stream()).toList();
  }

  /** Copies that differ from the object in one value, up to so many for each. */
  static List<Part> neighbours(Part object, int each) {
    return slotsOf(object)
        .limit(MOST_SLOTS)
        .flatMap(slot -> others(slot).limit(each).map(value -> slot.copyWith(value, object)))
        .toList();
  }

  private static Stream<Location> slotsOf(Part object) {
    return Location.allIn(object).stream().filter(slot -> slot.get() instanceof Constant);
  }

  private static Stream<Constant> others(Location slot) {
    Constant own = (Constant) slot.get();
    List<Constant> listed = slot.domain().constants(VALUES).stream().limit(MOST_VALUES).toList();
    Stream<Constant> texts =
        slot.holdsText()
            ? textsLike(String.valueOf(own.reference()), listed)
                .map(text -> Constant.of(text, Constant.BEYOND))
            : Stream.empty();
    Set<Value> seen = new HashSet<>(Set.of(own.value()));
    return Stream.concat(listed.stream(), texts).filter(value -> seen.add(value.value()));
  }

  /**
   * Strings that code often takes for the same, or orders by something other than their letters.
   */
  private static Stream<String> textsLike(String own, List<Constant> listed) {
    Stream<String> known =
        listed.stream()
            .map(Constant::reference)
            .filter(String.class::isInstance)
            .map(String.class::cast);
    return Stream.of(
            Stream.concat(Stream.of(own), known).map(text -> text.toUpperCase(Locale.ROOT)),
            Stream.of(own.toLowerCase(Locale.ROOT), own + " ", " " + own),
            NUMERALS.stream(),
            NUMERALS.stream().map(own::concat))
        .flatMap(texts -> texts);
  }
}
