package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import dev.korat.jml.check.Program;
import dev.korat.jml.check.Unrunnable;
import dev.korat.jml.syntax.JmlClause;
import dev.korat.jml.translate.Code.Precedence;
import dev.korat.jml.translate.Locals.Special;
import dev.korat.jml.translate.Scope.Invocation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * The {@code \old} expressions of one clause that are handed over before the call. The user's
 * methods may read an iterator or a stream, whose old state cannot be brought back afterwards.
 */
final class EarlyValues {
  private final Scope check;
  private final List<Object> inputs;
  private final @Nullable Code applies;
  private final List<CodeBlock> declarations = new ArrayList<>();

  /** Takes the check method's scope, the keys of its inputs, and when the clause applies. */
  EarlyValues(Scope check, List<Object> inputs, @Nullable Code applies) {
    this.check = check;
    this.inputs = inputs;
    this.applies = applies;
  }

  /** Whether an expression calls such an object, or runs code whose reads cannot be seen here. */
  static boolean mayReadUnrecorded(Tree expression, Scope scope) {
    Program program = scope.program();
    return Trees.any(
        expression,
        tree -> {
          VariableElement field = Trees.field(tree, program);
          return tree instanceof MethodInvocationTree call
              ? scope.file().module.owns(JavaTypes.owner(program.elementOf(call.getMethodSelect())))
                  || (call.getMethodSelect() instanceof MemberSelectTree select
                      && Calls.isUnrecorded(program.typeOf(select.getExpression()), scope))
              : field != null && program.model(field) != null;
        });
  }

  /** Whether all that a generated method takes is there before the call. */
  private boolean accepts(Invocation value) {
    return value.keys().stream()
        .allMatch(key -> key == Special.CALL || key instanceof JmlClause || inputs.contains(key));
  }

  /** Hands the expression over, and returns its value for use after the call. */
  Code declare(Invocation value, Scope use) {
    if (!accepts(value)) {
      throw new Unrunnable("it uses a variable that has no value before the call");
    }
    Object key = new Object();
    Code variable =
        check.locals().declare(key, "before", check.valueOf(check.type(Supplier.class)));
    CodeBlock handed = CodeBlock.of("$L.old(() -> $L)", check.call(), value.in(check).text());
    declarations.add(
        CodeBlock.of(
            "$T<?> $L = $L;\n",
            Supplier.class,
            variable.text(),
            applies == null ? handed : CodeBlock.of("$L ? $L : null", applies.text(), handed)));
    Code result = value.result();
    CodeBlock text =
        CodeBlock.of("($T) $L.get()", use.types().name(result.type()), use.variable(key).text());
    return new Code(text, Precedence.UNARY, result.type(), result.actual(), result.range(), true);
  }

  CodeBlock declarations() {
    return CodeBlock.join(declarations, "");
  }
}
