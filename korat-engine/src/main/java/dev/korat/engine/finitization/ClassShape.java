package dev.korat.engine.finitization;

import dev.korat.engine.hook.Hooks;
import dev.korat.engine.hook.Tracked;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Objects of one of the module's classes, made without a constructor and set field by field. */
public final class ClassShape implements Shape {
  private final Class<?> type;
  private final List<Field> fields = new ArrayList<>();
  private final List<Integer> fieldNumbers = new ArrayList<>();
  private final List<Domain> domains = new ArrayList<>();
  private int always;
  private int limit = Integer.MAX_VALUE;
  private @Nullable Class<?> host;

  public ClassShape(Class<?> type) {
    this.type = type;
  }

  /** The instance fields of a tracked class, in the order in which {@link Tracked} counts them. */
  public static List<Field> fieldsOf(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    if (Tracked.class.isAssignableFrom(type)) {
      fields.addAll(fieldsOf(type.getSuperclass()));
      Arrays.stream(Hooks.ownFields(type.getDeclaredFields()))
          .filter(field -> !Modifier.isStatic(field.getModifiers()))
          .forEach(fields::add);
    }
    return fields;
  }

  public ClassShape with(Field field, Domain domain) {
    fields.add(field);
    fieldNumbers.add(fieldsOf(type).indexOf(field));
    domains.add(domain);
    return this;
  }

  /** Every scope has exactly so many objects to draw on. */
  public ClassShape withCount(int count) {
    always = count;
    limit = count;
    return this;
  }

  /** Even scope 0 has one object, as the receiver's class must. */
  void requireOne() {
    always = Math.max(always, 1);
  }

  /** Objects that are reached from one instance of the host are not reached from another. */
  void confineTo(Class<?> hostClass) {
    host = hostClass;
  }

  public Class<?> type() {
    return type;
  }

  public @Nullable Class<?> host() {
    return host;
  }

  public Field field(int slot) {
    return fields.get(slot);
  }

  public int fieldNumber(int slot) {
    return fieldNumbers.get(slot);
  }

  @Override
  public List<Domain> domains() {
    return domains;
  }

  @Override
  public boolean isShared() {
    return true;
  }

  @Override
  public int capacity(int scope) {
    return Math.min(Math.max(scope, always), limit);
  }
}
