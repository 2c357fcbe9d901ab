package dev.korat.engine.replay;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Recipe;
import dev.korat.engine.finitization.Shape;
import dev.korat.engine.model.Value;
import dev.korat.engine.search.TestCases;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes a structure on one line. An object that is reached twice gets a number. */
public final class Printer {
  private final Map<Choice, Integer> uses = new HashMap<>();
  private final Map<Part, Integer> numbers = new HashMap<>();
  private final StringBuilder text = new StringBuilder();

  private Printer() {}

  public static String print(Choice structure) {
    Printer printer = of(structure);
    printer.append(structure);
    return printer.text.toString();
  }

  public static String print(Value value) {
    Printer printer = new Printer();
    printer.append(value);
    return printer.text.toString();
  }

  /** Such as {@code this = Tree{size=0}, key = 1}. */
  public static String inputs(List<String> names, Part roots) {
    Printer printer = of(roots);
    for (int i = 0; i < names.size(); i++) {
      printer.text.append(i > 0 ? ", " : "").append(names.get(i)).append(" = ");
      printer.append(roots.slots().get(i));
    }
    return printer.text.toString();
  }

  private static Printer of(Choice structure) {
    Printer printer = new Printer();
    if (structure instanceof Part root) {
      printer.uses.put(root, 1);
      root.reachable()
          .forEach(part ->
              part.slots().stream()
                  .filter(Part.class::isInstance)
                  .forEach(held -> printer.uses.merge(held, 1, Integer::sum)));
    }
    return printer;
  }

  private void append(Choice choice) {
    if (choice instanceof Constant constant) {
      append(constant.value());
      return;
    }
    Part part = (Part) choice;
    if (numbers.containsKey(part)) {
      text.append('#').append(numbers.get(part));
      return;
    }
    if (part.isCall()) {
      text.append('(').append(Spelling.of(TestCases.ofValue(part))).append(')');
      return;
    }
    Shape shape = part.shape();
    text.append(shape instanceof ClassShape objects ? objects.type().getSimpleName() : "");
    if (shape instanceof Recipe recipe && !shape.isSequence()) {
      Executable maker = recipe.maker();
      text.append(maker.getDeclaringClass().getSimpleName())
          .append(maker instanceof Method ? "." + maker.getName() : "");
    }
    if (uses.getOrDefault(part, 0) > 1) {
      numbers.put(part, numbers.size() + 1);
      text.append('#').append(numbers.size());
    }
    appendSlots(part, shape instanceof ClassShape ? "{}" : shape.isSequence() ? "[]" : "()");
  }

  private void appendSlots(Part part, String brackets) {
    text.append(brackets.charAt(0));
    boolean map = part.shape().isSequence() && part.shape().domains().size() == 2;
    String separator = "";
    for (int i = 0; i < part.slots().size(); i++) {
      Choice slot = part.slots().get(i);
      if (part.shape() instanceof ClassShape shape) {
        if (slot.equals(Constant.NULL)) {
          continue;
        }
        separator += shape.field(i).getName() + "=";
      }
      text.append(separator);
      append(slot);
      separator = map && i % 2 == 0 ? "=" : ", ";
    }
    text.append(brackets.charAt(1));
  }

  /**
   * The text of a value, in quotes if it is a string or a character, and with no control
   * characters.
   */
  public static String quoted(String text, Object value) {
    String quote = value instanceof CharSequence ? "\"" : value instanceof Character ? "'" : "";
    return text.chars()
        .mapToObj(c ->
            c < ' ' || c >= '\ufffe' || Character.isSurrogate((char) c)
                ? "\\u%04x".formatted(c)
                : Character.toString(c))
        .collect(Collectors.joining("", quote, quote));
  }

  private void append(Value value) {
    if (value instanceof Value.Literal literal) {
      text.append(quoted(literal.value().toString(), literal.value()));
    } else if (value instanceof Value.Constant constant) {
      text.append(constant.name());
    } else {
      text.append(value instanceof Value.ClassLiteral literal ? literal.className() : "null");
    }
  }
}
