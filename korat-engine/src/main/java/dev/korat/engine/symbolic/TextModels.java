package dev.korat.engine.symbolic;

import java.util.ArrayList;
import java.util.List;

/** The methods of {@code String} that only look at characters. */
final class TextModels {
  /** No more characters than these are compared. */
  private static final int LONGEST = 256;

  private TextModels() {}

  static boolean apply(Invocation call, String receiver) {
    Memory.Text text = textOf(call, receiver);
    String other = call.size() == 2 && call.operand(1) instanceof String string ? string : null;
    return switch (call.name) {
      case "length" -> call.gives(text.length());
      case "isEmpty" -> call.gives(call.terms.apply(Op.EQUAL, text.length(), 0));
      case "charAt" ->
          !Cells.isWithin(call.tracker, call.integer(1), text.length(), call.site)
              || call.gives(
                  Cells.select(
                      call.tracker, call.integer(1), receiver.length(), text.characters()));
      case "equals" -> other == null || matches(call, receiver, other, true);
      case "startsWith" -> other != null && matches(call, receiver, other, false);
      case "toCharArray" -> call.then(array -> fill(call.tracker.memory, (char[]) array, text));
      default -> false;
    };
  }

  private static Memory.Text textOf(Invocation call, String string) {
    Memory.Text text = call.tracker.memory.textOf(string);
    return text != null
        ? text
        : new Memory.Text(
            call.terms.constant(string.length(), Integer.SIZE),
            i -> call.terms.constant(i < string.length() ? string.charAt(i) : 0, Integer.SIZE));
  }

  /** Whether a string starts with another, or is the whole of it. */
  private static boolean matches(Invocation call, String string, String start, boolean whole) {
    Terms terms = call.terms;
    Memory.Text a = textOf(call, string);
    Memory.Text b = textOf(call, start);
    int count =
        b.length().isConstant()
            ? start.length()
            : a.length().isConstant() ? string.length() : Math.max(string.length(), start.length());
    if (count > LONGEST) {
      return false;
    }
    if (!a.length().isConstant() && !b.length().isConstant()) {
      Term bounded = terms.apply(Op.LESS, b.length(), count + 1L);
      call.tracker.decisions.within(bounded, count, call.site);
    }
    List<Term> truths = new ArrayList<>();
    truths.add(
        whole
            ? terms.apply(Op.EQUAL, a.length(), b.length())
            : terms.apply(Op.EQUAL, terms.apply(Op.LESS, a.length(), b.length()), 0));
    for (int i = 0; i < count; i++) {
      Term present = terms.apply(Op.LESS, terms.constant(i, Integer.SIZE), b.length());
      Term alike = terms.apply(Op.EQUAL, a.characters().apply(i), b.characters().apply(i));
      truths.add(terms.choose(present, alike, terms.constant(1, 1)));
    }
    return call.gives(terms.all(truths));
  }

  private static void fill(Memory memory, char[] array, Memory.Text text) {
    memory.put(array, Memory.LENGTH, text.length());
    for (int i = 0; i < Math.min(array.length, LONGEST); i++) {
      memory.put(array, i, text.characters().apply(i));
    }
  }
}
