package dev.korat.plugin.emit;

import dev.korat.engine.model.Step;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Names tests by their content, so that a test keeps its name when others come and go. */
final class TestNames {
  private static final int SHORT_HASH = 4;
  private static final int LONG_HASH = 8;

  private final Identifiers taken = new Identifiers();
  private final Set<String> shortNames = new HashSet<>();

  /** A name such as {@code remove_size3_1f4a}. */
  String of(Subject subject, TestCase test) {
    String stem = subject.checkMethod() + "_size" + size(subject, test) + "_";
    String hash =
        UUID.nameUUIDFromBytes(test.toString().getBytes(StandardCharsets.UTF_8)).toString();
    String name = stem + hash.substring(0, SHORT_HASH);
    return taken.fresh(shortNames.add(name) ? name : stem + hash.substring(0, LONG_HASH));
  }

  String untested(Subject subject) {
    return taken.fresh(subject.checkMethod() + "_untested");
  }

  /**
   * The most of anything: objects of one class besides the receiver, cells, or calls on one object.
   */
  private static int size(Subject subject, TestCase test) {
    Value receiver = subject.hasReceiver() ? test.inputs().get(0) : new Value.Null();
    Map<Object, Integer> counts = new HashMap<>();
    for (Step step : test.steps()) {
      if (step instanceof Step.Allocate made && !receiver.equals(new Value.Result(made.result()))) {
        counts.merge(made.className(), 1, Integer::sum);
      } else if (step instanceof Step.NewArray array) {
        counts.put(array, array.length());
      } else if (step instanceof Step.Invoke call
          && !receiver.equals(new Value.Result(call.result()))) {
        counts.merge(call.receiver() == null ? call.owner() : call.receiver(), 1, Integer::sum);
      }
    }
    return counts.values().stream().max(Integer::compare).orElse(0);
  }
}
