package dev.korat.plugin.emit;

import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;

/** Makes a random graph of the fixture classes, with sharing, cycles and awkward literals. */
final class RandomCases {
  static final String AWKWARD_TEXT = "\"'*/ \\u000a $L $ \n\r\t\0 \u00e9 \ud800 \\";

  private static final List<String> CLASSES =
      List.of(
          "shapes.Shapes$Tree",
          "shapes.Shapes$Secret",
          "shapes.Shapes$Inner",
          "shapes.Shapes$Box",
          "shapes.Shapes$Derived",
          "shapes.Shapes$Wide",
          "shapes.Auxiliary",
          "shapes.Test",
          "other.Local",
          "[Lshapes.Shapes$Secret;",
          "[Ljava.lang.Object;",
          "[J");

  private static final Map<Class<?>, List<Object>> LITERALS =
      Map.of(
          boolean.class, List.of(false, true),
          byte.class, List.of((byte) 0, (byte) -128),
          short.class, List.of((short) 0, (short) -300),
          char.class, List.of('\0', 'a', '\'', '"', '\\', '\n', '\r', '\ud800', '\u00e9'),
          int.class, List.of(0, -1, 2, Integer.MIN_VALUE, Integer.MAX_VALUE),
          long.class, List.of(0L, -1L, 1L << 40, Long.MIN_VALUE, Long.MAX_VALUE),
          float.class, List.of(0f, -0f, 1.5f, Float.NaN, Float.NEGATIVE_INFINITY, Float.MIN_VALUE),
          double.class, List.of(0d, -0d, 1e300, Double.NaN, Double.POSITIVE_INFINITY),
          String.class, List.of("", AWKWARD_TEXT));

  private static final int MOST_OBJECTS = 8;

  private final Random random;
  private final Steps steps;
  private final Map<Value, Class<?>> made = new LinkedHashMap<>();

  private RandomCases(ClassLoader loader, long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
    steps = new Steps(loader);
  }

  static TestCase of(ClassLoader loader, long seed) {
    RandomCases cases = new RandomCases(loader, seed);
    Value first = cases.fresh(cases.steps.type(cases.pick(CLASSES)));
    return cases.steps.passing(first, cases.value(Object.class));
  }

  private Object value(Class<?> type) {
    if (LITERALS.containsKey(type)) {
      return pick(LITERALS.get(type));
    }
    if (type.isAssignableFrom(Integer.class) && random.nextBoolean()) {
      return value(
          pick(LITERALS.keySet().stream().sorted(Comparator.comparing(Class::getName)).toList()));
    }
    List<Value> old =
        made.keySet().stream().filter(v -> type.isAssignableFrom(made.get(v))).toList();
    if (!old.isEmpty() && random.nextInt(3) == 0) {
      return pick(old);
    }
    if (type.isInterface() || made.size() >= MOST_OBJECTS || random.nextInt(4) == 0) {
      return null;
    }
    return fresh(type == Object.class ? steps.type(pick(CLASSES)) : type);
  }

  private Value fresh(Class<?> type) {
    int length = pick(List.of(0, 1, 1, 3, 40));
    Value result = type.isArray() ? steps.array(type, length) : steps.object(type.getName());
    made.put(result, type);
    if (type.isArray()) {
      for (int i = 0; i < Math.min(length, 3); i++) {
        steps.set(result, i, value(type.getComponentType()));
      }
    } else {
      Steps.fields(type).forEach(field -> steps.set(result, field, value(field.getType())));
    }
    return result;
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
