package dev.korat.engine.analysis;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tells the fields that a program can change from those that only an initialiser writes. */
public final class Changes {
  private final ModuleCode code;
  private final List<MethodId> others;
  private final Map<Class<?>, Usage> usages = new HashMap<>();

  /** The methods of a field's own top-level class always count, and so do these others. */
  public Changes(ModuleCode code, Collection<MethodId> others) {
    this.code = code;
    this.others = List.copyOf(others);
  }

  /** Whether the field can be given another value. */
  public boolean assign(Field field) {
    return !Modifier.isFinal(code.accessOf(field)) && usage(field).writes(Place.OfField.of(field));
  }

  /** Whether an array or one of the JDK's objects in the field can be given other contents. */
  public boolean refill(Field field) {
    return !field.getType().isPrimitive()
        && field.getType() != String.class
        && usage(field).isRefilled(Place.OfField.of(field));
  }

  private Usage usage(Field field) {
    return usages.computeIfAbsent(
        field.getDeclaringClass(),
        type ->
            code.usage(
                Stream.concat(code.entriesAround(type.getName()), others.stream()).toList(),
                method -> false));
  }
}
