package dev.korat.engine.analysis;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeSet;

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
  final Set<Place.OfField> fieldsWritten = new HashSet<>();
  final Set<Place.OfField> staticsRead = new LinkedHashSet<>();
  final Set<Place.OfField> staticsWritten = new LinkedHashSet<>();

  /** The classes named in casts and {@code instanceof}. */
  final Set<String> typeTests = new TreeSet<>();

  void addAll(Facts other) {
    copies.addAll(other.copies);
    influences.addAll(other.influences);
    meetings.addAll(other.meetings);
    nullTests.addAll(other.nullTests);
    calls.addAll(other.calls);
    fieldsWritten.addAll(other.fieldsWritten);
    staticsRead.addAll(other.staticsRead);
    staticsWritten.addAll(other.staticsWritten);
    typeTests.addAll(other.typeTests);
  }
}
