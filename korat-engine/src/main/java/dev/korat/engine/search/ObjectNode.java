package dev.korat.engine.search;

import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.hook.Tracked;
import java.lang.reflect.Field;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An object of one of the module's classes. */
final class ObjectNode extends Node {
  /** For a string or a number in a classic class domain, which has no slots. */
  private static final Tracked NO_FIELDS =
      new Tracked() {
        @Override
        public void korat$put(int field, int mark, long bits, @Nullable Object reference) {
          throw new IllegalStateException("no field " + field);
        }

        @Override
        public int korat$identity() {
          return 0;
        }
      };

  private final Object instance;
  private final Tracked tracked;
  private final int[] fieldNumbers;

  /** All of the object's state is in its slots. */
  final boolean allSlots;

  ObjectNode(ClassShape shape, Object instance) {
    super(shape);
    this.instance = instance;
    this.tracked = instance instanceof Tracked fields ? fields : NO_FIELDS;
    this.fieldNumbers =
        IntStream.range(0, shape.domains().size()).map(shape::fieldNumber).toArray();
    this.allSlots = Plain.isAllSlots(shape, instance);
  }

  /** Gives the fields that have no slot what a new object has in them. */
  @SuppressWarnings("ReferenceEquality") // A constructor may make an object refer to itself.
  void renew() {
    List<Field> fields = ((ClassShape) shape).renewedFields();
    Object model = fields.isEmpty() ? null : ((ClassShape) shape).instance(0, 0);
    for (Field field : fields) {
      try {
        Object value = field.get(model);
        field.set(instance, value == model ? instance : value);
      } catch (IllegalAccessException e) {
        throw new LinkageError("cannot set " + field, e);
      }
    }
  }

  @Override
  Object instance() {
    return instance;
  }

  @Override
  void install(Slot slot, @Nullable Object reference) {
    tracked.korat$put(fieldNumbers[slot.index], -slot.id, slot.constant.bits(), reference);
  }

  @Override
  void arm(Slot slot) {
    tracked.korat$put(fieldNumbers[slot.index], slot.id, 0, null);
  }
}
