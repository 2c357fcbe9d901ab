package dev.korat.engine.analysis;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What some methods do with their values. */
final class Facts {
  /** A value goes from one place to another unchanged. */
  final Relation copies = new Relation();

  /** A value that was computed from one place goes to another. */
  final Relation influences = new Relation();

  /** Values from two places meet in a comparison or a computation. Holds both directions. */
  final Relation meetings = new Relation();

  final Set<Place> nullTests = new HashSet<>();
  final Set<MethodId> calls = new LinkedHashSet<>();
  final Set<Place.OfField> fieldsRead = new HashSet<>();
  final Set<Place.OfField> fieldsWritten = new HashSet<>();

  /** Those that are written outside a constructor. */
  final Set<Place.OfField> fieldsReassigned = new HashSet<>();

  final Set<Place.OfField> staticsRead = new LinkedHashSet<>();
  final Set<Place.OfField> staticsWritten = new LinkedHashSet<>();

  /** From a place to the types that casts and {@code instanceof} test it for. */
  final Relation typeTests = new Relation();

  /** The places whose values are tested for being equal to a number. */
  final Set<Place> equated = new HashSet<>();

  /** The places whose objects are written to, here or perhaps by the JDK. */
  final Set<Place> mutated = new HashSet<>();

  /** Those of them that hold arrays or objects of the JDK which are certainly written to. */
  final Set<Place> refilled = new HashSet<>();

  /** The collections that are made with an order of their own. */
  final Set<Place> givenComparator = new HashSet<>();

  /** The places whose collections or maps are added to. */
  final Set<Place> filled = new HashSet<>();

  /** For each new object of a class outside the module, its constructor's arguments. */
  final Map<Place, List<Operand>> constructions = new HashMap<>();

  /** From a new array, or a new object of a class outside the module, to what it is made of. */
  final Relation valuesOfCreated = new Relation();

  /** It makes a set or a map whose order comes from hashes. */
  boolean makesHashed;

  /** It goes through something that may be such a set or map. */
  boolean walksUnordered;

  void meet(Operand left, Operand right) {
    meetings.add(left.all(), right.all());
    meetings.add(right.all(), left.all());
  }

  void equate(Operand left, Operand right) {
    equated.addAll(left.sources());
    equated.addAll(right.sources());
  }

  void addAll(Facts other) {
    copies.addAll(other.copies);
    influences.addAll(other.influences);
    meetings.addAll(other.meetings);
    nullTests.addAll(other.nullTests);
    calls.addAll(other.calls);
    makesHashed |= other.makesHashed;
    walksUnordered |= other.walksUnordered;
    fieldsRead.addAll(other.fieldsRead);
    fieldsWritten.addAll(other.fieldsWritten);
    fieldsReassigned.addAll(other.fieldsReassigned);
    staticsRead.addAll(other.staticsRead);
    staticsWritten.addAll(other.staticsWritten);
    typeTests.addAll(other.typeTests);
    equated.addAll(other.equated);
    mutated.addAll(other.mutated);
    refilled.addAll(other.refilled);
    filled.addAll(other.filled);
    constructions.putAll(other.constructions);
    givenComparator.addAll(other.givenComparator);
    valuesOfCreated.addAll(other.valuesOfCreated);
  }
}
