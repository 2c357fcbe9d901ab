package dev.korat.engine.finitization;

import dev.korat.engine.analysis.FieldUse;
import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.analysis.Place;
import dev.korat.engine.model.Job;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Decides, from a field's declaration and its class's code, what the field may hold. */
final class FieldSites {
  private final Function<String, Class<?>> classes;
  private final ModuleCode code;
  private final Function<String, Job.@Nullable FieldSpec> decided;

  FieldSites(
      Function<String, Class<?>> classes,
      ModuleCode code,
      Function<String, Job.@Nullable FieldSpec> decided) {
    this.classes = classes;
    this.code = code;
    this.decided = decided;
  }

  Site of(Field field, ResolvedType holder) {
    String owner = field.getDeclaringClass().getName();
    String name = "field " + field.getDeclaringClass().getSimpleName() + "." + field.getName();
    Place place = new Place.OfField(owner.replace('.', '/'), field.getName());
    ResolvedType type = typeOf(field, holder);
    if (field.getType().isPrimitive() || field.isSynthetic()) {
      return new Site(name, type, place, false, false, Sharing.ANY, false, 0);
    }
    Job.FieldSpec spec = decided.apply(owner + "." + field.getName());
    boolean nullable =
        spec != null
            ? spec.nullable()
            : field.getType() == field.getDeclaringClass() || code.field(field).usesNull();
    boolean nullableCells =
        spec != null ? spec.elementsNullable() : code.field(field).cellsUseNull();
    return new Site(name, type, place, nullable, nullableCells, sharing(field, type), false, 0);
  }

  private ResolvedType typeOf(Field field, ResolvedType holder) {
    if (field.isSynthetic()) {
      // The outer instance shares its type arguments with the inner one.
      return ResolvedType.of(field.getType(), holder.arguments());
    }
    ResolvedType declared = ResolvedType.of(field.getGenericType(), holder.arguments());
    if (declared.component() != null) {
      // A T[] that a class makes for itself is an array of T's bound.
      return new ResolvedType(field.getType(), Map.of(), declared.component());
    }
    if (declared.isContainer() && declared.raw().getName().startsWith("java.")) {
      // A Set that is always a TreeSet is relied on to be sorted.
      List<String> created = code.field(field).createdClasses();
      boolean one = created.size() == 1 && created.get(0).startsWith("java.");
      Class<?> made = one ? classes.apply(created.get(0)) : ArrayList.class;
      ResolvedType exact =
          made != ArrayList.class && declared.raw().isAssignableFrom(made)
              ? declared.narrowTo(made)
              : null;
      return exact == null ? declared : exact;
    }
    return declared;
  }

  /** Linked objects are made fresh and then shared, so only a final field keeps one apart. */
  private Sharing sharing(Field field, ResolvedType type) {
    FieldUse use = code.field(field);
    if (type.isContainer() && Modifier.isStatic(field.getModifiers()) && use.isFinal()) {
      return Sharing.HIDDEN; // A test can only copy its elements into the field's own collection.
    }
    if (!(type.isContainer() || use.isFinal()) || !use.isAlwaysFresh()) {
      return Sharing.ANY;
    }
    return use.isHidden() ? Sharing.HIDDEN : Sharing.FRESH;
  }

  /** The only value of a field that the compiler treats as a constant, or null. */
  @Nullable Constant constant(Field field) {
    Object value = code.field(field).constantValue();
    Scalar scalar = Scalar.of(field.getType());
    if (scalar != null && value instanceof Integer number) {
      return scalar.constant(number, 0);
    }
    return value == null ? null : Constant.of((Serializable) value, 0);
  }

  /** Whether the field's collection is made with a comparator, which an empty one would lack. */
  boolean hasOwnOrder(Field field) {
    return code.field(field).hasOwnOrder();
  }
}
