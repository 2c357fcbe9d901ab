package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.sun.source.tree.Tree;
import dev.korat.jml.check.Program;
import dev.korat.jml.check.TypedClause;
import dev.korat.jml.check.Unrunnable;
import dev.korat.jml.translate.Locals.Special;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Where an expression is being translated.
 *
 * @param owner the class in which the JML was written
 * @param aliases how to get at the variables that the clause declares as its parameters
 * @param roots the keys of the variables from which a quantifier over objects starts
 * @param parts gives the text of a part whose value a failure should show; null if none should
 */
record Scope(
    ContractFile file,
    Locals locals,
    TypeElement owner,
    Map<Element, Function<Scope, Code>> aliases,
    List<Object> roots,
    State state,
    boolean javaMath,
    @Nullable Function<Tree, String> parts) {

  /** The state in which an expression is evaluated. */
  enum State {
    /** The only one there is: in a precondition, an invariant or a model. */
    CURRENT,
    AFTER,
    /** Inside {@code \old}. */
    OLD,
    /** Inside an {@code \old} that {@link EarlyValues} hands over before the call. */
    EARLY
  }

  /** A generated method with the variables that it takes; its result stands for any call of it. */
  record Invocation(String name, List<Object> keys, Code result) {
    Code in(Scope scope) {
      return result.as("$N($L)", name, Code.list(keys.stream().map(scope::variable).toList()));
    }
  }

  /** The scope of a method that takes nothing from a caller. */
  static Scope root(ContractFile file, TypeElement owner, List<Object> roots) {
    return new Scope(file, new Locals(), owner, Map.of(), roots, State.CURRENT, false, null);
  }

  Program program() {
    return file.program;
  }

  JavaTypes types() {
    return file.types;
  }

  TypeMirror type(Class<?> type) {
    return file.types.of(type);
  }

  Code variable(Object key) {
    Function<Scope, Code> alias = key instanceof Element element ? aliases.get(element) : null;
    Code code = alias != null ? alias.apply(this) : locals.find(key);
    if (code == null) {
      throw new Unrunnable(
          key == Special.SELF
              ? "it uses the object before the constructor has made it"
              : "it uses " + key + ", which has no value here");
    }
    return code;
  }

  CodeBlock call() {
    return variable(Special.CALL).text();
  }

  /** A stand-in for any value of a declared type. */
  Code valueOf(TypeMirror declared) {
    return Code.primary(types().visible(declared), "").withActual(declared);
  }

  /** A stand-in for any value of a variable or method, which may be a {@code \bigint}. */
  Code valueOf(Element declaration) {
    TypeMirror type =
        declaration instanceof ExecutableElement method
            ? method.getReturnType()
            : declaration.asType();
    return Program.isBigint(declaration)
        ? valueOf(type(BigInteger.class)).withActual(type).withRange(Range.ALL)
        : valueOf(type);
  }

  Scope forClause(TypedClause clause, Map<Element, Function<Scope, Code>> aliases) {
    return new Scope(file, locals, clause.owner(), aliases, roots, state, clause.javaMath(), null);
  }

  Scope in(State state) {
    return new Scope(file, locals, owner, aliases, roots, state, javaMath, parts);
  }

  Scope withJavaMath(boolean javaMath) {
    return new Scope(file, locals, owner, aliases, roots, state, javaMath, parts);
  }

  Scope showing(@Nullable Function<Tree, String> parts) {
    return new Scope(file, locals, owner, aliases, roots, state, javaMath, parts);
  }

  Scope silent() {
    return showing(null);
  }

  /** Generates a method. The body fills it in, and returns a stand-in for its result. */
  Invocation method(String name, BiFunction<Scope, MethodSpec.Builder, Code> body) {
    Scope inner =
        new Scope(file, new Locals(locals), owner, aliases, roots, state, javaMath, parts);
    List<Code> result = new ArrayList<>();
    String unique =
        file.method(
            new Object(),
            name,
            method -> {
              result.add(body.apply(inner, method));
              method.returns(types().name(result.get(0).type()));
              inner.locals.captured().values().forEach(p -> inner.addParameter(method, p));
            });
    return new Invocation(unique, List.copyOf(inner.locals.captured().keySet()), result.get(0));
  }

  /** Generates a method for statements that an expression needs, and calls it. */
  Code extract(String name, BiFunction<Scope, MethodSpec.Builder, Code> body) {
    return method(name, body).in(this);
  }

  void addParameter(MethodSpec.Builder method, Code variable) {
    method.addParameter(types().name(variable.type()), variable.text().toString());
  }

  /** Declares a variable as the next parameter of a method. */
  Code parameter(MethodSpec.Builder method, Object key, CharSequence name, Code like) {
    Code variable = locals.declare(key, name, like);
    addParameter(method, variable);
    return variable;
  }
}
