package dev.korat.engine.finitization;

import dev.korat.engine.hook.Hooks;
import dev.korat.engine.hook.Tracked;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Objects of one of the module's classes, set field by field. As a rule no constructor runs. */
public final class ClassShape implements Shape {
  private final Class<?> type;
  private final List<Field> fields = new ArrayList<>();
  private final List<Integer> fieldNumbers = new ArrayList<>();
  private final List<Domain> domains = new ArrayList<>();
  private int always;
  private IntUnaryOperator count = scope -> scope;
  private @Nullable Maker maker;
  private boolean interchangeable = true;
  private final List<Field> renewed = new ArrayList<>();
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

  /** Sets how many objects each scope has to draw on. */
  public ClassShape withCount(IntUnaryOperator atScope) {
    count = atScope;
    return this;
  }

  /** Gives the objects of a shape that are not simply allocated. */
  interface Maker {
    Object make(int scope, int ordinal);
  }

  void madeBy(Maker objects, boolean oneOfEachPermutation) {
    maker = objects;
    interchangeable = oneOfEachPermutation;
  }

  /** A field with no slot, which gets what the constructor gives it again after each call. */
  void renew(Field field) {
    field.setAccessible(true);
    renewed.add(field);
  }

  public List<Field> renewedFields() {
    return renewed;
  }

  public boolean isConstructed() {
    return maker != null;
  }

  public boolean isInterchangeable() {
    return interchangeable;
  }

  public Object instance(int scope, int ordinal) {
    return maker == null ? allocate(type) : maker.make(scope, ordinal);
  }

  /** Makes an object without running a constructor. */
  public static Object allocate(Class<?> type) {
    try {
      Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
      field.setAccessible(true);
      Object unsafe = field.get(null);
      return unsafe.getClass().getMethod("allocateInstance", Class.class).invoke(unsafe, type);
    } catch (InvocationTargetException e) {
      throw new LinkageError("cannot initialise " + type.getName(), e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this JVM cannot allocate without a constructor", e);
    }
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
    return Math.max(count.applyAsInt(scope), always);
  }
}
