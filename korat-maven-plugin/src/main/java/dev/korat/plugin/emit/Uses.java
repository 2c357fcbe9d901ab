package dev.korat.plugin.emit;

import dev.korat.engine.model.Step;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a test case uses the results of its steps. */
final class Uses {
  private final Map<Integer, Integer> reads = new HashMap<>();
  private final Map<Integer, Integer> lastWrite = new HashMap<>();

  /** For the receiver of a call, the result of the last such call. */
  private final Map<Integer, Integer> called = new HashMap<>();

  private final Set<Integer> receivers = new HashSet<>();

  /** Inputs that are looked at after the call need a name, as a receiver does. */
  Uses(TestCase test, boolean firstInputIsReceiver, boolean inputsAreKept) {
    for (int at = 0; at < test.steps().size(); at++) {
      Step step = test.steps().get(at);
      if (step instanceof Step.SetField set) {
        lastWrite.put(set.object(), at);
        read(set.value());
      } else if (step instanceof Step.SetCell set) {
        lastWrite.put(set.array(), at);
        read(set.value());
      } else if (step instanceof Step.SetStatic set) {
        read(set.value());
      } else if (step instanceof Step.Invoke invoke) {
        read(invoke.receiver());
        if (invoke.receiver() instanceof Value.Result receiver) {
          called.put(receiver.step(), invoke.result());
        }
        invoke.arguments().forEach(this::read);
      }
    }
    test.inputs().forEach(this::read);
    if (firstInputIsReceiver) {
      receives(test.inputs().get(0));
    }
    if (inputsAreKept) {
      test.inputs().forEach(this::receives);
    }
  }

  int reads(int result) {
    return reads.getOrDefault(result, 0);
  }

  boolean isUnused(int result) {
    return !reads.containsKey(result) && !lastWrite.containsKey(result);
  }

  /**
   * Whether a result that is made at the given step has to be kept in a variable. A link in a chain
   * of calls does not.
   */
  boolean needsName(int result, int at) {
    return reads(result) > 1
        || receivers.contains(result)
        || (called.containsKey(result) && isUnused(called.get(result)))
        || lastWrite.getOrDefault(result, -1) >= at;
  }

  private void read(@Nullable Value value) {
    if (value instanceof Value.Result result) {
      reads.merge(result.step(), 1, Integer::sum);
    }
  }

  private void receives(@Nullable Value value) {
    if (value instanceof Value.Result result) {
      receivers.add(result.step());
    }
  }
}
