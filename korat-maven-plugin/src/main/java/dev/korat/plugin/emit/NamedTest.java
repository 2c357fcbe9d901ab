package dev.korat.plugin.emit;

import dev.korat.engine.model.Step;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * A test with a name and a rank that come from its input alone, so that it keeps both when others
 * come and go.
 *
 * @param name such as {@code remove_size3_1f4a9c}
 * @param index its position among the test cases that it was made from
 * @param sketch its input, in one line
 */
public record NamedTest(String name, int index, TestCase test, int size, String sketch, long hash) {
  private static final int SHORT_HASH = 6;

  private static final Comparator<NamedTest> ORDER =
      Comparator.comparingInt(NamedTest::size)
          .thenComparing(NamedTest::sketch)
          .thenComparingLong(NamedTest::hash);

  /** The tests of one target, smallest first. */
  public static List<NamedTest> all(Subject subject, List<TestCase> tests) {
    List<NamedTest> sorted =
        IntStream.range(0, tests.size())
            .parallel()
            .mapToObj(i -> of(subject, tests.get(i), i))
            .sorted(ORDER)
            .toList();
    Set<String> shortNames = new HashSet<>();
    Identifiers taken = new Identifiers();
    List<NamedTest> named = new ArrayList<>();
    for (NamedTest each : sorted) {
      String more = shortNames.add(each.name) ? "" : hex(each.hash).substring(SHORT_HASH);
      String name = taken.fresh(each.name + more);
      named.add(new NamedTest(name, each.index, each.test, each.size, each.sketch, each.hash));
    }
    return named;
  }

  static NamedTest of(Subject subject, TestCase test, int index) {
    int size = sizeOf(subject, test);
    long hash = hash(test);
    String name = subject.checkMethod() + "_size" + size + "_" + hex(hash).substring(0, SHORT_HASH);
    return new NamedTest(name, index, test, size, Sketch.of(subject, test), hash);
  }

  private static String hex(long hash) {
    return HexFormat.of().toHexDigits(hash);
  }

  private static long hash(TestCase test) {
    StringBuilder text = new StringBuilder(test.toString());
    // 1, 1L and "1" print alike.
    test.values()
        .forEach(value -> {
          if (value instanceof Value.Literal literal) {
            text.append(literal.value().getClass().getSimpleName());
          }
        });
    // UTF-8 would turn all lone surrogates into one character.
    ByteBuffer bytes = ByteBuffer.allocate(Character.BYTES * text.length());
    bytes.asCharBuffer().put(text.toString());
    return UUID.nameUUIDFromBytes(bytes.array()).getMostSignificantBits();
  }

  /**
   * The most of anything: objects of one class besides the receiver, cells, or calls on one object.
   * The result of a call goes on with the count of its receiver, as in an immutable list.
   */
  private static int sizeOf(Subject subject, TestCase test) {
    Value receiver = subject.hasReceiver() ? test.inputs().get(0) : new Value.Null();
    Map<Value, Value> origins = new HashMap<>();
    for (Step step : test.steps()) {
      if (step instanceof Step.Invoke call && call.receiver() != null) {
        origins.put(
            new Value.Result(call.result()),
            origins.getOrDefault(call.receiver(), call.receiver()));
      }
    }
    receiver = origins.getOrDefault(receiver, receiver);
    Map<Object, Integer> counts = new HashMap<>();
    for (Step step : test.steps()) {
      if (step instanceof Step.Allocate made && !receiver.equals(new Value.Result(made.result()))) {
        counts.merge(made.className(), 1, Integer::sum);
      } else if (step instanceof Step.NewArray array) {
        counts.put(array, array.length());
      } else if (step instanceof Step.Invoke call
          && !receiver.equals(new Value.Result(call.result()))) {
        Value origin = origins.get(new Value.Result(call.result()));
        counts.merge(origin == null ? call.owner() : origin, 1, Integer::sum);
      }
    }
    return counts.values().stream().max(Integer::compare).orElse(0);
  }
}
