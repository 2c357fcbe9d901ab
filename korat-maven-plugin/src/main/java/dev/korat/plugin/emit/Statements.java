package dev.korat.plugin.emit;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Type;

/** The statements of one test so far, and the order in which they perform its side effects. */
final class Statements {
  private final Viewpoint view;
  private final CodeBlock.Builder text = CodeBlock.builder();
  private final Identifiers locals = new Identifiers();
  private final List<Integer> effects = new ArrayList<>();

  Statements(Viewpoint view) {
    this.view = view;
  }

  void add(Code statement) {
    text.addStatement("$L", statement.text());
    effects.addAll(statement.effects());
  }

  /** Puts a value in a new local variable, named after the given type, and returns the variable. */
  Code declare(Code value, Type namesake) {
    String wanted = Identifiers.lastWordOf(namesake);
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
