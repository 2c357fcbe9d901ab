package dev.korat.support;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** The instance fields of an object, or the static fields of a class. */
final class Fields extends Shape {
  private static final ClassValue<Fields> STATICS =
      new ClassValue<Fields>() {
        @Override
        protected Fields computeValue(Class<?> type) {
          return new Fields(declared(type, true));
        }
      };

  private final Field[] fields;

  private Fields(List<Field> fields) {
    this.fields = fields.toArray(new Field[0]);
  }

  static Fields ofInstances(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> c = type; c != null && !isClosed(c); c = c.getSuperclass()) {
      fields.addAll(0, declared(c, false));
    }
    return new Fields(fields);
  }

  static Fields ofStatics(Class<?> type) {
    return STATICS.get(type);
  }

  private static List<Field> declared(Class<?> type, boolean statics) {
    List<Field> fields = new ArrayList<>();
    for (Field field : type.getDeclaredFields()) {
      int modifiers = field.getModifiers();
      boolean constant = statics && Modifier.isFinal(modifiers) && field.getType().isPrimitive();
      if (Modifier.isStatic(modifiers) == statics
          && !constant
          && (!field.isSynthetic() || field.getName().startsWith("this$"))
          && opens(field)) {
        fields.add(field);
      }
    }
    return fields;
  }

  private static boolean opens(Field field) {
    try {
      field.setAccessible(true);
      return true;
    } catch (RuntimeException inAClosedModule) {
      return false;
    }
  }

  Field field(int slot) {
    return fields[slot];
  }

  @Override
  Object capture(Object object) {
    Object[] values = new Object[fields.length];
    try {
      for (int slot = 0; slot < values.length; slot++) {
        values[slot] = fields[slot].get(object);
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    return values;
  }

  @Override
  void restore(Object object, Object values) {
    try {
      for (int slot = 0; slot < fields.length; slot++) {
        if (!Modifier.isFinal(fields[slot].getModifiers())) {
          fields[slot].set(object, ((Object[]) values)[slot]);
        }
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  boolean isReference(int slot) {
    return !fields[slot].getType().isPrimitive();
  }

  @Override
  String suffix(int slot) {
    return "." + fields[slot].getName();
  }
}
