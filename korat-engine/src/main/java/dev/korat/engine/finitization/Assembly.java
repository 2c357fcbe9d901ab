package dev.korat.engine.finitization;

import java.lang.reflect.Array;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Makes the objects that some parts stand for, each once, without a candidate. */
public final class Assembly {
  private final IdentityHashMap<Choice, @Nullable Object> made = new IdentityHashMap<>();
  private boolean refused;

  /** Nothing more is made once something has been refused. */
  public @Nullable Object valueOf(Choice choice) {
    if (choice instanceof Constant constant) {
      return constant.newBox();
    }
    Object value = made.get(choice);
    if (value == null && !refused) {
      value = make((Part) choice);
      refused |= value == null;
      made.put(choice, value);
    }
    return value;
  }

  /** Takes the object that a part stands for, which has been made elsewhere. */
  public void put(Choice choice, Object value) {
    made.put(choice, value);
  }

  public boolean isRefused() {
    return refused;
  }

  private @Nullable Object[] valuesIn(Part part) {
    @Nullable Object[] values = new Object[part.slots().size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = valueOf(part.slots().get(i));
    }
    return values;
  }

  private @Nullable Object make(Part part) {
    @Nullable Object[] values = valuesIn(part);
    if (refused) {
      return null;
    }
    if (part.shape() instanceof ArrayShape shape) {
      Object array = Array.newInstance(shape.type().getComponentType(), values.length);
      for (int i = 0; i < values.length; i++) {
        Array.set(array, i, values[i]);
      }
      return array;
    }
    return ((Made) part.shape()).build(values);
  }
}
