package dev.korat.engine.search;

import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.hook.Tracked;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the inputs that can change only through their slots from those that hold other state. */
final class Plain {
  private static final Set<Class<?>> VALUES =
      Set.of(
          Boolean.class,
          Byte.class,
          Short.class,
          Character.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class,
          String.class,
          Object.class);

  private static final ClassValue<Boolean> IMMUTABLE =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return VALUES.contains(type)
              || (type.isEnum()
                  && Arrays.stream(type.getDeclaredFields()).allMatch(Plain::isFixed));
        }
      };

  private Plain() {}

  private static boolean isFixed(Field field) {
    return Modifier.isStatic(field.getModifiers())
        || (Modifier.isFinal(field.getModifiers())
            && (field.getType().isPrimitive() || field.getType() == String.class));
  }

  /** Whether every field of the object has a slot, the inherited ones too. */
  static boolean isAllSlots(ClassShape shape, Object instance) {
    Class<?> base = instance.getClass();
    while (Tracked.class.isAssignableFrom(base)) {
      base = base.getSuperclass();
    }
    return base == Object.class
        && instance.getClass() == shape.type()
        && ClassShape.fieldsOf(shape.type()).size() == shape.domains().size();
  }

  /** Whether nothing can change a value. */
  static boolean isValue(@Nullable Object value) {
    return value == null || value instanceof Integer || IMMUTABLE.get(value.getClass());
  }

  /**
   * Whether a complete input is made of nothing but arrays, values and objects that are all slots.
   */
  static boolean isPlain(Assignment input) {
    for (int i = 0; i < input.depth; i++) {
      Slot slot = input.stack[i];
      Node target = slot.target;
      boolean plain =
          target == null
              ? isValue(slot.reference)
              : target instanceof ObjectNode node ? node.allSlots : target instanceof ArrayNode;
      if (!plain) {
        return false;
      }
    }
    return true;
  }
}
