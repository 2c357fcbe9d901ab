package dev.korat.engine.search;

import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.hook.Tracked;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An object of one of the module's classes. */
final class ObjectNode extends Node {
  private final Tracked instance;
  private final int[] fieldNumbers;

  ObjectNode(ClassShape shape) {
    super(shape);
    this.instance = (Tracked) allocate(shape.type());
    this.fieldNumbers =
        IntStream.range(0, shape.domains().size()).map(shape::fieldNumber).toArray();
  }

  private static Object allocate(Class<?> type) {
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

  @Override
  Object instance() {
    return instance;
  }

  @Override
  void install(Slot slot, @Nullable Object reference) {
    instance.korat$put(fieldNumbers[slot.index], -slot.id, slot.constant.bits(), reference);
  }

  @Override
  void arm(Slot slot) {
    instance.korat$put(fieldNumbers[slot.index], slot.id, 0, null);
  }
}
