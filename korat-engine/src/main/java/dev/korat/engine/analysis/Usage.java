package dev.korat.engine.analysis;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** What the code that can be reached from some methods does with each place. */
public final class Usage {
  /** More places than this are a value that goes everywhere, and tell nothing more. */
  private static final int MAX_PLACES = 400;

  private final Facts facts;
  private final Relation origins;
  private final ModuleCode code;

  Usage(Facts facts, ModuleCode code) {
    this.code = code;
    this.facts = facts;
    this.origins = facts.copies.inverse();
  }

  /**
   * The numbers and strings that values from the place meet, or that are stored in it. Those that
   * it meets itself come first, and then those of the variables that it meets.
   */
  public List<Object> constants(Place place) {
    Set<Place> met = new LinkedHashSet<>();
    destinations(place, true).forEach(at -> met.addAll(facts.meetings.from(at)));
    met.addAll(origins.from(place));
    List<Place> partners = met.stream().filter(Place::isVariable).limit(MAX_PLACES).toList();
    for (Place partner : partners) {
      for (Place source : sources(partner)) {
        met.addAll(facts.meetings.from(source));
      }
    }
    for (Place partner : List.copyOf(met)) {
      // A constant that is no primitive is met as the field that holds it.
      Set<Place> values =
          partner instanceof Place.OfField ? origins.from(partner) : Set.of(partner);
      met.addAll(values);
      values.forEach(value -> met.addAll(facts.valuesOfCreated.from(value)));
      Place table = partner;
      while (table instanceof Place.Cell cell) {
        table = cell.array();
      }
      if (table instanceof Place.OfField field) {
        met.addAll(code.field(field).fixedContents());
      }
    }
    return literals(met).toList();
  }

  /** The module that the code belongs to. */
  public ModuleCode module() {
    return code;
  }

  /** Whether a collection or a map from the place is added to. */
  public boolean isFilled(Place place) {
    return !Collections.disjoint(destinations(place, false), facts.filled);
  }

  /** Notes that the callee is given some of the caller's parameters. */
  public void pass(MethodId caller, List<Integer> parameters, MethodId callee) {
    for (int i = 0; i < parameters.size(); i++) {
      Place from = new Place.OfParameter(caller, parameters.get(i));
      facts.copies.add(Set.of(from), Set.of(new Place.OfParameter(callee, i)));
    }
  }

  /** The classes that values from the place are cast to or tested for, by binary name. */
  public List<String> testedClasses(Place place) {
    List<Place> met =
        destinations(place, false).stream()
            .flatMap(at -> facts.typeTests.from(at).stream())
            .toList();
    return literals(met)
        .map(type -> ((Type) type).getClassName())
        .filter(name -> !name.endsWith("]"))
        .distinct()
        .toList();
  }

  private static Stream<Object> literals(Collection<Place> places) {
    return places.stream()
        .filter(Place.Literal.class::isInstance)
        .map(place -> ((Place.Literal) place).value());
  }

  /** Whether values from the place, as they are, are tested for being equal to another number. */
  public boolean isEquated(Place place) {
    return !Collections.disjoint(destinations(place, false), facts.equated);
  }

  /** Whether an object from the place, or one inside it, may be changed. */
  public boolean isMutated(Place place) {
    return !Collections.disjoint(destinations(place, true), facts.mutated)
        || !Collections.disjoint(destinations(new Place.Cell(place), false), facts.mutated);
  }

  /** Whether an array or an object of the JDK's from the place is known to get other contents. */
  public boolean isRefilled(Place place) {
    return Stream.of(place, new Place.Cell(place))
        .anyMatch(part -> !Collections.disjoint(destinations(part, false), facts.refilled));
  }

  /** The fields that values from the place, or values computed from them, are stored in. */
  public List<Place.OfField> fieldsFedBy(Place place) {
    return destinations(place, true).stream()
        .filter(Place.OfField.class::isInstance)
        .map(Place.OfField.class::cast)
        .toList();
  }

  public boolean reads(Place.OfField field) {
    return facts.fieldsRead.contains(field);
  }

  /** Whether the order in which it reads may depend on hashes, and so on what ran before. */
  public boolean mayReadInHashOrder() {
    return facts.makesHashed && facts.walksUnordered;
  }

  /** Whether any object's field is written. */
  public boolean writesFields() {
    return !facts.fieldsWritten.isEmpty();
  }

  /** Whether a static field is written, or the field of an object that is already made. */
  public boolean writes(Place.OfField field) {
    return facts.fieldsReassigned.contains(field) || facts.staticsWritten.contains(field);
  }

  /** The instance fields that are read or written, in order of their names. */
  public List<Place.OfField> fields() {
    return Stream.concat(facts.fieldsRead.stream(), facts.fieldsWritten.stream())
        .distinct()
        .sorted(Comparator.comparing(Place.OfField::owner).thenComparing(Place.OfField::name))
        .toList();
  }

  public Set<Place.OfField> staticsRead() {
    return Collections.unmodifiableSet(facts.staticsRead);
  }

  public Set<Place.OfField> staticsWritten() {
    return Collections.unmodifiableSet(facts.staticsWritten);
  }

  private Set<Place> destinations(Place start, boolean computed) {
    return closure(
        start,
        at ->
            computed
                ? Stream.concat(facts.copies.from(at).stream(), facts.influences.from(at).stream())
                : facts.copies.from(at).stream());
  }

  private Set<Place> sources(Place start) {
    return closure(start, at -> origins.from(at).stream().filter(Place::isVariable));
  }

  private static Set<Place> closure(Place start, Function<Place, Stream<Place>> edges) {
    Set<Place> reached = new LinkedHashSet<>(List.of(start));
    Deque<Place> open = new ArrayDeque<>(reached);
    while (!open.isEmpty() && reached.size() < MAX_PLACES) {
      neighbours(open.remove(), edges).filter(reached::add).forEach(open::add);
    }
    return reached;
  }

  /** Where an array goes, its cells and its length go too. */
  private static Stream<Place> neighbours(Place place, Function<Place, Stream<Place>> edges) {
    Stream<Place> along = Stream.empty();
    if (place instanceof Place.Cell cell) {
      along = neighbours(cell.array(), edges).filter(Place::canHaveParts).map(Place.Cell::new);
    } else if (place instanceof Place.Length length) {
      along =
          neighbours(length.sequence(), edges).filter(Place::canHaveParts).map(Place.Length::new);
    }
    return Stream.concat(edges.apply(place), along);
  }
}
