package dev.korat.plugin.emit;

import dev.korat.engine.model.Step;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * An input in one line, for a comment: {@code this = {first={value=1}, size=1}, value = 0}. As in
 * the message of a violation, null fields are left out and a shared object has a label.
 */
final class Sketch {
  private static final Pattern QUALIFIER = Pattern.compile("^.*[.$](?=\\D)");
  private static final int LONGEST_VALUE = 80;
  private static final int LONGEST_LINE = 160;
  private static final int MOST_CALLS = 6;
  private static final int ENDS = 2;
  private static final Set<String> INSERTIONS = Set.of("add", "put");

  private final Uses uses;
  private final Map<Integer, Step> makers = new HashMap<>();
  private final Map<Integer, List<Step>> changes = new HashMap<>();
  private final Map<Integer, Integer> labels = new HashMap<>();
  private final Set<Step.Invoke> unshown = new HashSet<>();
  private final StringBuilder text = new StringBuilder();

  private Sketch(TestCase test) {
    uses = new Uses(test, false, false);
    for (Step step : test.steps()) {
      if (step instanceof Step.Allocate made) {
        makers.put(made.result(), step);
      } else if (step instanceof Step.NewArray made) {
        makers.put(made.result(), step);
      } else if (step instanceof Step.SetField set) {
        changesOf(set.object()).add(step);
      } else if (step instanceof Step.SetCell set) {
        changesOf(set.array()).add(step);
      } else if (step instanceof Step.Invoke call) {
        makers.put(call.result(), step);
        unshown.add(call);
        if (uses.isUnused(call.result()) && call.receiver() instanceof Value.Result receiver) {
          changesOf(receiver.step()).add(step);
        }
      }
    }
  }

  /** The text has no line end, and no backslash that javac would stumble over. */
  static String of(Subject subject, TestCase test) {
    Sketch sketch = new Sketch(test);
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < Math.min(test.inputs().size(), subject.inputs().size()); i++) {
      String name = subject.inputs().get(i);
      String expected = name.equals("this") ? subject.className() : "";
      parts.add(name + " = " + sketch.whole(test.inputs().get(i), expected));
    }
    for (Step step : test.steps()) {
      if (step instanceof Step.SetStatic set) {
        parts.add(simple(set.owner()) + "." + set.name() + " = " + sketch.whole(set.value(), ""));
      }
    }
    if (sketch.unshown.stream().anyMatch(Sketch::isOwn)
        && parts.stream().noneMatch(part -> part.endsWith("..."))) {
      parts.add("after the calls below");
    }
    return cut(String.join(", ", parts), LONGEST_LINE);
  }

  /** Whether it is a call of the user's API, and not one that fills a collection. */
  private static boolean isOwn(Step.Invoke call) {
    return !call.owner().startsWith("java.") || call.owner().endsWith("Iterator");
  }

  private String whole(Value value, String expected) {
    text.setLength(0);
    append(value, expected);
    return cut(text.toString(), LONGEST_VALUE);
  }

  /** An object's class is named only if it is not the expected one. */
  private void append(Value value, String expected) {
    if (text.length() > LONGEST_VALUE) {
      return;
    }
    switch (value) {
      case Value.Literal literal -> {
        boolean quoted = literal.value() instanceof String || literal.value() instanceof Character;
        text.append(quoted ? Literals.of(literal.value()).text() : literal.value());
      }
      case Value.Constant constant -> text.append(constant.name());
      case Value.ClassLiteral literal -> text.append(simple(literal.className()));
      case Value.Result result -> result(result.step(), expected);
      default -> text.append("null");
    }
  }

  private void result(int id, String expected) {
    if (isShared(id)) {
      boolean shown = labels.putIfAbsent(id, labels.size() + 1) != null;
      text.append('#').append(labels.get(id));
      if (shown) {
        return;
      }
      text.append(makers.get(id) instanceof Step.Invoke && !isFilled(id) ? "=" : "");
    }
    // Calls on the results of calls make one chain, which starts at the first object.
    Deque<Step.Invoke> chain = new ArrayDeque<>(isFilled(id) ? List.of() : callsOn(id));
    int first = id;
    while (makers.get(first) instanceof Step.Invoke link
        && link.receiver() instanceof Value.Result earlier
        && !isShared(earlier.step())) {
      chain.addFirst(link);
      first = earlier.step();
      List<Step.Invoke> before = isFilled(first) ? List.of() : callsOn(first);
      for (int i = before.size() - 1; i >= 0; i--) {
        chain.addFirst(before.get(i));
      }
    }
    start(first, expected);
    calls(List.copyOf(chain));
    if (first != id && isFilled(id)) {
      elements(id);
    }
  }

  private boolean isShared(int id) {
    return uses.reads(id) - callsOn(id).size() > 1;
  }

  private List<Step.Invoke> callsOn(int id) {
    return changesOf(id).stream()
        .filter(Step.Invoke.class::isInstance)
        .map(Step.Invoke.class::cast)
        .toList();
  }

  private void start(int id, String expected) {
    Step maker = makers.get(id);
    if (maker instanceof Step.Allocate object) {
      text.append(object.className().equals(expected) ? "" : simple(object.className()));
      fields(id);
    } else if (maker instanceof Step.NewArray array) {
      cells(array);
    } else if (maker instanceof Step.Invoke call) {
      call(call);
    }
    if (isFilled(id)) {
      elements(id);
    }
  }

  private void fields(int id) {
    String separator = "";
    text.append('{');
    for (Step step : changesOf(id)) {
      if (step instanceof Step.SetField set && !(set.value() instanceof Value.Null)) {
        text.append(separator).append(set.name()).append('=');
        append(set.value(), elementOf(set.type()));
        separator = ", ";
      }
    }
    text.append('}');
  }

  private void cells(Step.NewArray array) {
    Map<Integer, Value> cells = new HashMap<>();
    for (Step step : changesOf(array.result())) {
      if (step instanceof Step.SetCell set) {
        cells.put(set.index(), set.value());
      }
    }
    Value blank =
        switch (array.type().charAt(1)) {
          case 'L', '[' -> new Value.Null();
          case 'Z' -> new Value.Literal(false);
          default -> new Value.Literal(0);
        };
    List<Value> values =
        IntStream.range(0, Math.min(array.length(), LONGEST_VALUE))
            .mapToObj(index -> cells.getOrDefault(index, blank))
            .toList();
    list("[", values, ", ", "]", elementOf(array.type()));
  }

  private void call(Step.Invoke call) {
    unshown.remove(call);
    Value receiver = call.receiver();
    if (receiver == null) {
      text.append(simple(call.owner()));
    } else if (receiver instanceof Value.Result shared && !labels.containsKey(shared.step())) {
      // The label is that of the receiver, and not of the whole chain.
      list("(", List.of(receiver), "", ")", "");
    } else {
      append(receiver, "");
    }
    boolean constructs = call.name().equals("<init>");
    if (!(constructs && call.arguments().isEmpty() && isFilled(call.result()))) {
      list(constructs ? "(" : "." + call.name() + "(", call.arguments(), ", ", ")", "");
    }
  }

  /** Of a long sequence, the first calls and the last. */
  private void calls(List<Step.Invoke> calls) {
    calls.forEach(unshown::remove);
    boolean brief = calls.size() > MOST_CALLS;
    int omitted = brief ? calls.size() - 2 * ENDS : 0;
    for (int i = 0; i < calls.size(); i++) {
      if (i < ENDS || i >= ENDS + omitted) {
        list("." + calls.get(i).name() + "(", calls.get(i).arguments(), ", ", ")", "");
      } else if (i == ENDS) {
        text.append(" <").append(omitted).append(" more calls> ");
      }
    }
  }

  private void elements(int collection) {
    String separator = "[";
    for (Step.Invoke call : callsOn(collection)) {
      list(separator, call.arguments(), "=", "", "");
      separator = ", ";
    }
    text.append(']');
  }

  private boolean isFilled(int id) {
    return !changesOf(id).isEmpty()
        && changesOf(id).stream()
            .allMatch(step ->
                step instanceof Step.Invoke call
                    && call.owner().startsWith("java.util.")
                    && INSERTIONS.contains(call.name()));
  }

  private void list(String open, List<Value> values, String between, String close, String type) {
    text.append(open);
    for (int i = 0; i < values.size(); i++) {
      text.append(i == 0 ? "" : between);
      append(values.get(i), type);
    }
    text.append(close);
  }

  private List<Step> changesOf(int id) {
    return changes.computeIfAbsent(id, _ -> new ArrayList<>());
  }

  private static String elementOf(String descriptor) {
    return descriptor.replaceAll("^\\[*L|;$", "").replace('/', '.');
  }

  private static String simple(String className) {
    return QUALIFIER.matcher(className).replaceFirst("");
  }

  private static String cut(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    // Half of a Unicode escape is an error, even in a comment.
    return text.substring(0, length).replaceFirst("(\\\\+u?\\p{XDigit}{0,3})+$", "") + "...";
  }
}
