package dev.korat.plugin.emit;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Type;

/** The statements of one test so far, and the order in which they perform its side effects. */
final class Statements {
  private final Viewpoint view;
  private final CodeBlock.Builder text = CodeBlock.builder();
  private final Identifiers locals = new Identifiers();
  private final List<Integer> effects = new ArrayList<>();
  private final Map<Integer, String> wishes = new HashMap<>();

  Statements(Viewpoint view) {
    this.view = view;
  }

  void add(Code statement) {
    text.addStatement("$L", statement.text());
    effects.addAll(statement.effects());
  }

  /** Adds a call after which the test goes on even if it throws. */
  void attempt(Code call) {
    text.beginControlFlow("try");
    add(call);
    text.nextControlFlow("catch ($T $L)", Exception.class, locals.fresh("expected"));
    text.add("// Its contract allows this.\n").endControlFlow();
  }

  /** Has the result of a step named after the parameter that it is passed for. */
  void wish(int result, String parameter) {
    // A variable with a capital could obscure a class.
    if (Character.isLowerCase(parameter.charAt(0))) {
      wishes.putIfAbsent(result, parameter);
    }
  }

  /** Puts a step's result in a new local variable, by default named after the given type. */
  Code declare(int result, Code value, Type namesake) {
    String wanted = wishes.getOrDefault(result, Identifiers.lastWordOf(namesake));
    if (view.declares(wanted)) {
      // The variable would obscure a class whose name is in lower case.
      locals.reserve(wanted);
    }
    String name = locals.fresh(wanted);
    text.addStatement("$T $L = $L", view.name(value.type()), name, value.text());
    effects.addAll(value.effects());
    return Code.of(value.type(), "$L", name);
  }

  CodeBlock text() {
    return text.build();
  }

  List<Integer> effects() {
    return effects;
  }
}
