package dev.korat.engine.analysis;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a class's own code uses one of its fields. That code is the code of its top-level class, and
 * of all the classes inside that.
 *
 * @param usesNull it sets the field to null, leaves it at null or tests it for null
 * @param cellsUseNull it tests a cell of the field's array for null
 * @param isFinal the field is declared final; instrumented classes no longer say
 * @param isReassigned any code but the static initialiser sets the static field
 * @param isHidden the field is private, and its value is never returned
 * @param isAlwaysFresh it is only ever given objects that its class has just made or copied
 * @param isFilledByCallers a caller's input can end up in its collection or map, unlike in a table
 *     that is filled on first use
 * @param isGrown it is protected or has package access, and the class adds its callers' nodes,
 *     cells or elements to it
 * @param isSameInAllObjects it is final, and its value owes nothing to its object or to a
 *     constructor's arguments
 * @param hasOwnOrder it is given a collection that was made with a comparator
 * @param createdClasses the classes whose new objects it is given
 * @param constructorArguments those of each constructor that makes its objects, for classes outside
 *     the module; an argument that is no literal is empty
 * @param fixedContents the literals that go into a static final field or a final field of an enum,
 *     be it a single value, an array, a collection or a pattern
 * @param constantValue what the compiler puts in place of each read of it, if it is a constant
 */
public record FieldUse(
    boolean usesNull,
    boolean cellsUseNull,
    boolean isFinal,
    boolean isReassigned,
    boolean isHidden,
    boolean isAlwaysFresh,
    boolean isFilledByCallers,
    boolean isGrown,
    boolean isSameInAllObjects,
    boolean hasOwnOrder,
    List<String> createdClasses,
    List<List<Optional<Object>>> constructorArguments,
    List<Place> fixedContents,
    @Nullable Object constantValue) {}
