package dev.korat.engine.replay;

import dev.korat.engine.model.Step;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Writes the steps that build an input as a line of calls, such as {@code new Tree(); add(1);
 * add(0)}.
 */
public final class Spelling {
  private static final int MOST_CALLS = 40;

  private final Map<Integer, String> texts = new HashMap<>();
  private final Map<Integer, List<String>> cells = new HashMap<>();
  private final Map<Integer, String> calls = new LinkedHashMap<>();
  private final Set<Integer> sequence = new HashSet<>();

  private Spelling(TestCase test) {
    test.steps().forEach(this::add);
  }

  /** The calls that lead to the first input. */
  public static String of(TestCase test) {
    return new Spelling(test).line();
  }

  /** The same, and then the call under test. */
  public static String of(TestCase test, TargetSpec target) {
    Spelling spelling = new Spelling(test);
    String arguments = spelling.list(test.inputs().subList(1, test.inputs().size()));
    return spelling.line() + "; " + target.name() + "(" + arguments + ")";
  }

  private void add(Step step) {
    if (step instanceof Step.NewArray array) {
      cells.put(array.result(), new ArrayList<>());
    } else if (step instanceof Step.SetCell set) {
      Objects.requireNonNull(cells.get(set.array())).add(text(set.value()));
    } else if (step instanceof Step.Invoke call) {
      add(call);
    }
  }

  /** The calls that only make an argument are written in its place. */
  private void add(Step.Invoke call) {
    String owner = call.owner().replaceFirst(".*[.$]", "");
    if (call.receiver() instanceof Value.Result filled
        && !sequence.contains(filled.step())
        && calls.containsKey(filled.step())
        && call.owner().startsWith("java.")) {
      cells
          .computeIfAbsent(filled.step(), key -> new ArrayList<>())
          .add(call.arguments().stream().map(this::text).collect(Collectors.joining("=")));
      return;
    }
    if (call.receiver() instanceof Value.Result receiver) {
      sequence.addAll(List.of(receiver.step(), call.result()));
    }
    String name =
        call.name().equals("<init>")
            ? "new " + owner
            : call.receiver() == null ? owner + "." + call.name() : call.name();
    texts.put(call.result(), name + "(" + list(call.arguments()) + ")");
    calls.put(call.result(), Objects.requireNonNull(texts.get(call.result())));
  }

  private String list(List<Value> values) {
    return values.stream().map(this::text).collect(Collectors.joining(", "));
  }

  private String text(Value value) {
    if (!(value instanceof Value.Result result)) {
      return Printer.print(value);
    }
    String made = texts.getOrDefault(result.step(), "an object");
    if (sequence.contains(result.step())) {
      return "the result of " + made;
    }
    calls.remove(result.step());
    return cells.containsKey(result.step()) ? String.valueOf(cells.get(result.step())) : made;
  }

  private String line() {
    String line = calls.values().stream().limit(MOST_CALLS).collect(Collectors.joining("; "));
    return calls.size() > MOST_CALLS
        ? line + "; and " + (calls.size() - MOST_CALLS) + " more"
        : line;
  }
}
