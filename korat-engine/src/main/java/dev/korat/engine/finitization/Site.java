package dev.korat.engine.finitization;

import dev.korat.engine.analysis.Place;
import dev.korat.engine.spec.ValueSet;
import org.jspecify.annotations.Nullable;

/**
 * A field, parameter or element that needs a domain.
 *
 * @param name as messages give it, such as "field Tree.root"
 * @param place where the code's constants for it are looked up
 * @param nullableCells whether the cells of an array here may be null
 * @param argument there is one of it in an input, so its domain can afford to be larger
 * @param nesting how many library objects it is an ingredient of
 * @param declared what the user's finitization says of it, if anything
 */
record Site(
    String name,
    ResolvedType type,
    Place place,
    boolean nullable,
    boolean nullableCells,
    Sharing sharing,
    boolean argument,
    int nesting,
    Declarations.@Nullable Declared declared) {

  Site(
      String name,
      ResolvedType type,
      Place place,
      boolean nullable,
      boolean nullableCells,
      Sharing sharing,
      boolean argument,
      int nesting) {
    this(name, type, place, nullable, nullableCells, sharing, argument, nesting, null);
  }

  /** Listed elements must not leak to other sites, so such a collection is not shared. */
  Site declaredAs(Declarations.@Nullable Declared values) {
    ValueSet sample = values == null ? ValueSet.INFERRED : values.sample();
    boolean apart = !sample.shared() || (sample.elements() != null && !raw().isArray());
    return new Site(
        name,
        type,
        place,
        nullable,
        nullableCells,
        apart ? Sharing.HIDDEN : sharing,
        argument,
        nesting,
        values);
  }

  private Declarations.@Nullable Declared elements() {
    return declared == null ? null : declared.part(ValueSet::elements);
  }

  Class<?> raw() {
    return type.raw();
  }

  Site as(ResolvedType subtype) {
    return new Site(name, subtype, place, nullable, nullableCells, sharing, argument, nesting);
  }

  Site cell(ResolvedType cellType) {
    Place cell = place.canHaveParts() ? new Place.Cell(place) : place;
    return new Site(
            name, cellType, cell, nullableCells, nullableCells, inner(cellType), false, nesting)
        .declaredAs(elements());
  }

  /** Something that is put into a collection here, or is passed to the constructor of one. */
  Site ingredient(ResolvedType ingredientType) {
    return new Site(
            name, ingredientType, place, false, false, inner(ingredientType), false, nesting)
        .declaredAs(elements());
  }

  Site deeper() {
    return new Site(name, type, place, nullable, nullableCells, sharing, argument, nesting + 1);
  }

  /** The rows of a table that a class has made are its own too, but the objects in them are not. */
  private Sharing inner(ResolvedType part) {
    return part.isContainer() && sharing != Sharing.ARGUMENT ? sharing : Sharing.ANY;
  }

  String cannotBuild(String reason) {
    return "no %s can be built for %s: %s. Give it values in a finitization, or exclude the target"
        .formatted(raw().getTypeName(), name, reason);
  }
}
