package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.sun.source.tree.VariableTree;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Quantifiers as methods that loop, and stop at the first witness where one decides. */
final class Quantifiers {
  private final Binder binder;
  private final Scope scope;
  private final CodeBlock.Builder out = CodeBlock.builder();
  private final List<Element> variables = new ArrayList<>();
  private final List<Condition> conditions = new ArrayList<>();

  private Quantifiers(Binder binder, Scope scope) {
    this.binder = binder;
    this.scope = scope;
  }

  static Code translate(Binder binder, TypeMirror type, Scope scope) {
    String name = binder.kind().equals("num_of") ? "count" : binder.kind();
    Code value =
        scope.extract(name, (inner, method) -> new Quantifiers(binder, inner).write(method, type));
    return scope.javaMath() && value.range() != null && binder.isNumeric()
        ? Conversions.wrap(value, type, scope)
        : value.withActual(type);
  }

  private Code write(MethodSpec.Builder method, TypeMirror type) {
    Code result =
        switch (binder.kind()) {
          case "let" -> let();
          case "forall", "exists" -> search();
          default -> fold(type);
        };
    method.addCode(out.build());
    return result;
  }

  private Code let() {
    for (VariableTree tree : binder.variables()) {
      Element variable = scope.program().elementOf(tree);
      Code value =
          Conversions.keepingExact(
              Expressions.translate(tree.getInitializer(), scope), variable.asType(), scope);
      out.add(
          "$T $L = $L;\n",
          scope.types().name(value.type()),
          scope.locals().declare(variable, tree.getName(), value).text(),
          value.text());
    }
    Code body = Expressions.translate(binder.body(), scope);
    out.add("return $L;\n", body.text());
    return body;
  }

  private void collect(Binder quantifier) {
    quantifier.variables().forEach(variable -> variables.add(scope.program().elementOf(variable)));
    conditions.addAll(Condition.splitRange(quantifier.range()));
  }

  /**
   * A universal quantifier looks for a value that fails its body, an existential one for one that
   * meets it.
   */
  private Code search() {
    for (Binder quantifier = binder; quantifier != null; quantifier = takeInner()) {
      collect(quantifier);
      conditions.addAll(Condition.split(quantifier.body(), quantifier.kind().equals("exists")));
    }
    boolean exists = binder.kind().equals("exists");
    String mark = scope.parts() == null ? null : scope.locals().newName("mark");
    if (mark != null) {
      out.add("int $L = $L.mark();\n", mark, scope.call());
    }
    Loops loops = loops(exists);
    if (mark != null) {
      out.add("$L.forget($L);\n", scope.call(), mark);
      variables.forEach(v ->
          out.add("$L.saw($S, $L);\n", scope.call(), v.getSimpleName(), scope.variable(v).text()));
    }
    filter(loops);
    out.add("return $L;\n", exists);
    loops.close();
    if (mark != null) {
      out.add("$L.forget($L);\n", scope.call(), mark);
    }
    out.add("return $L;\n", !exists);
    return scope.valueOf(scope.type(boolean.class));
  }

  /**
   * A last condition that itself asks for a witness joins the search, and may bound its variables.
   */
  private @Nullable Binder takeInner() {
    Condition last = conditions.isEmpty() ? null : conditions.getLast();
    Binder inner = last == null ? null : Binder.of(last.tree(), scope.program()).orElse(null);
    if (last == null
        || inner == null
        || !inner.kind().equals(last.positive() ? "exists" : "forall")) {
      return null;
    }
    conditions.removeLast();
    return inner;
  }

  private Loops loops(boolean stopsEarly) {
    return new Loops(
        variables, conditions, stopsEarly, Trees.any(binder.term(), Trees::isLambda), out, scope);
  }

  private void filter(Loops loops) {
    List<Code> tests =
        loops.remaining().stream().map(condition -> condition.translate(scope)).toList();
    if (!tests.isEmpty()) {
      loops.begin("if ($L)", Operators.join("&&", tests, scope).text());
    }
  }

  private Code fold(TypeMirror type) {
    boolean counts = binder.kind().equals("num_of");
    collect(binder);
    if (counts) {
      conditions.addAll(Condition.split(binder.body(), true));
    }
    Loops loops = loops(false);
    filter(loops);
    Code value =
        counts
            ? Conversions.literal(1, scope)
            : Conversions.unbox(Expressions.translate(binder.body(), scope), scope);
    CodeBlock.Builder start = CodeBlock.builder();
    Code result =
        binder.kind().startsWith("m")
            ? extreme(value, loops, start)
            : total(value, type, loops, start);
    CodeBlock loop = out.build();
    out.clear().add(start.build()).add(loop).add("return $L;\n", result.text());
    return result;
  }

  private Code total(Code value, TypeMirror type, Loops loops, CodeBlock.Builder start) {
    boolean product = binder.kind().equals("product");
    // No loop runs 2^31 times, so a sum of ints stays within a long.
    Range range =
        value.range() == null
            ? null
            : product ? Range.ALL : value.integerRange().apply("*", Range.COUNT);
    boolean big = range != null && (value.isBig() || !range.isWithin(Range.LONG));
    TypeMirror held =
        range == null
            ? type
            : scope.type(
                big ? BigInteger.class : range.isWithin(Range.INT) ? int.class : long.class);
    Code total =
        scope
            .valueOf(held)
            .withRange(big ? Range.ALL : range)
            .as("$L", scope.locals().newName("total"));
    Code unit = Conversions.literal(product ? 1 : 0, scope);
    start.add(
        "$T $L = $L;\n",
        scope.types().name(held),
        total.text(),
        (big ? Conversions.big(unit, scope) : unit).text());
    if (big) {
      out.add(
          "$L = $L;\n",
          total.text(),
          Operators.integer(total, product ? "*" : "+", value, scope).text());
    } else {
      out.add("$L $L= $L;\n", total.text(), product ? "*" : "+", value.text());
    }
    loops.close();
    return total;
  }

  private Code extreme(Code value, Loops loops, CodeBlock.Builder start) {
    Code best = value.as("$L", scope.locals().newName("best"));
    Code next = value.as("$L", scope.locals().newName("value"));
    String found = scope.locals().newName("found");
    TypeName type = scope.types().name(value.type());
    start.add(
        "$T $L = $L;\nboolean $L = false;\n",
        type,
        best.text(),
        Conversions.zero(value.type()),
        found);
    out.add("$T $L = $L;\n", type, next.text(), value.text());
    loops.begin(
        "if (!$L || $L)",
        found,
        Operators.compare(next, binder.kind().equals("max") ? ">" : "<", best, scope).text());
    out.add("$L = $L;\n$L = true;\n", best.text(), next.text(), found);
    loops.close();
    out.beginControlFlow("if (!$L)", found);
    out.add(
            "throw new $T($S);\n",
            NoSuchElementException.class,
            "the range of \\" + binder.kind() + " is empty")
        .endControlFlow();
    return best;
  }
}
