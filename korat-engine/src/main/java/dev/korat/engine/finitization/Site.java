package dev.korat.engine.finitization;

/**
 * A field, parameter or cell that needs a domain.
 *
 * @param name as messages give it, such as "field Tree.root"
 * @param nullableCells whether the elements of an array here may be null
 * @param shared whether an array here may also be somewhere else
 * @param single there is one of it in an input, so its domain can afford to be larger
 */
record Site(
    String name,
    ResolvedType type,
    boolean nullable,
    boolean nullableCells,
    boolean shared,
    boolean single) {

  Site as(ResolvedType subtype) {
    return new Site(name, subtype, nullable, nullableCells, shared, single);
  }

  Site element(ResolvedType elementType) {
    return new Site(name, elementType, nullableCells, nullableCells, shared, false);
  }
}
