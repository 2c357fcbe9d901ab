package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import dev.korat.jml.check.Program;
import dev.korat.jml.check.Unrunnable;
import dev.korat.jml.translate.Bounds.Bound;
import dev.korat.support.Exact;
import dev.korat.support.ObjectSet;
import dev.korat.support.OldState;
import dev.korat.support.Seq;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * The nested loops that give a quantifier's variables every value that its conditions may allow.
 */
final class Loops {
  /** More values than this, on every input, would keep a search from ending. */
  private static final BigInteger MAX_VALUES = BigInteger.ONE.shiftLeft(24);

  /** A finite domain, as an array, and the condition that names it. */
  private record Listed(int source, Supplier<Code> values) {}

  private final CodeBlock.Builder out;
  private final List<Condition> conditions;
  private final boolean stopsEarly;
  private final boolean captured;
  private final Scope scope;
  private final Set<Element> free = new LinkedHashSet<>();
  private final BitSet settled = new BitSet();
  private final Bounds bounds;
  private int depth;

  /**
   * Opens the loops.
   *
   * @param stopsEarly a witness is expected, so that a vast domain is worth starting on
   * @param captured a lambda may use the variables, so each must be assigned only once
   */
  Loops(
      List<Element> variables,
      List<Condition> conditions,
      boolean stopsEarly,
      boolean captured,
      CodeBlock.Builder out,
      Scope scope) {
    this.out = out;
    this.conditions = conditions;
    this.stopsEarly = stopsEarly;
    this.captured = captured;
    this.scope = scope.silent();
    this.bounds = new Bounds(conditions, free, scope);
    free.addAll(variables);
    while (!free.isEmpty()) {
      Element next =
          free.stream().filter(this::isLimited).findFirst().orElse(free.iterator().next());
      open(next);
      free.remove(next);
    }
  }

  /** The conditions that the loops do not already ensure. */
  List<Condition> remaining() {
    return IntStream.range(0, conditions.size())
        .filter(i -> !settled.get(i))
        .mapToObj(conditions::get)
        .toList();
  }

  void begin(String format, Object... arguments) {
    out.add(format + " {\n", arguments).indent();
    depth++;
  }

  void close() {
    for (; depth > 0; depth--) {
      out.endControlFlow();
    }
  }

  private boolean isLimited(Element variable) {
    return listed(variable).isPresent()
        || (bounds.find(variable, false).isPresent() && bounds.find(variable, true).isPresent());
  }

  private void open(Element variable) {
    TypeMirror type = variable.asType();
    TypeMirror primitive = scope.types().unboxed(type);
    Optional<Listed> listed = listed(variable);
    if (listed.isPresent()) {
      guard(List.of(listed.get().source()));
      settled.set(listed.get().source());
      each(variable, listed.get().values().get());
    } else if (primitive != null && Range.of(primitive.getKind()) != null) {
      count(variable, primitive);
    } else if (primitive != null && primitive.getKind() == TypeKind.BOOLEAN) {
      each(
          variable,
          Code.primary(scope.type(Object[].class), "new $T[] {false, true}", Object.class));
    } else if (primitive != null
        || scope.types().isA(type, String.class)
        || scope.types().isA(type, Seq.class)
        || scope.types().isA(type, Number.class)) {
      throw unbounded(variable);
    } else if (type.getKind() == TypeKind.DECLARED
        && scope.types().element(type).getKind() == ElementKind.ENUM) {
      each(
          variable,
          Code.primary(
              scope.type(Object[].class),
              "$L.getEnumConstants()",
              Conversions.classOf(type, scope).text()));
    } else if (scope.state() == Scope.State.CURRENT) {
      List<Code> roots =
          scope.roots().stream()
              .map(scope.locals()::find)
              .filter(root -> root != null && root.isReference())
              .toList();
      each(
          variable,
          Code.primary(
              scope.type(Object[].class),
              "$T.reachable(new $T[] {$L})",
              OldState.class,
              Object.class,
              Code.list(roots)));
    } else {
      each(variable, Code.primary(scope.type(Object[].class), "$L.objects()", scope.call()));
    }
  }

  /** Tests what comes before the conditions that a domain is taken from, as it may guard them. */
  private void guard(List<Integer> sources) {
    List<Code> guards = new ArrayList<>();
    for (int i = 0; i < sources.stream().max(Integer::compare).orElse(0); i++) {
      if (!settled.get(i) && bounds.isClosed(conditions.get(i).tree()) && !usesPatternOfOthers(i)) {
        guards.add(conditions.get(i).translate(scope));
        settled.set(i);
      }
    }
    if (!guards.isEmpty()) {
      begin("if ($L)", Operators.join("&&", guards, scope).text());
    }
  }

  private boolean usesPatternOfOthers(int index) {
    return IntStream.range(0, index)
        .anyMatch(i ->
            !settled.get(i)
                && Trees.any(conditions.get(i).tree(), BindingPatternTree.class::isInstance));
  }

  private Optional<Listed> listed(Element variable) {
    for (int i = 0; i < conditions.size(); i++) {
      Condition condition = conditions.get(i);
      boolean old = Trees.term(condition.tree(), scope.program()).equals("old");
      Function<Scope, Code> members =
          condition.positive()
              ? members(
                  Trees.withoutParentheses(
                      old ? Trees.operand(condition.tree()) : condition.tree()),
                  variable)
              : null;
      if (members != null) {
        return Optional.of(
            new Listed(i, () -> old ? Terms.old(scope, members) : members.apply(scope)));
      }
    }
    return Optional.empty();
  }

  /** The values that a membership test allows, copied so that nothing disturbs the loop. */
  private @Nullable Function<Scope, Code> members(Tree test, Element variable) {
    if (!(test instanceof MethodInvocationTree call)
        || !(call.getMethodSelect() instanceof MemberSelectTree select)
        || call.getArguments().size() != 1
        || !bounds.is(call.getArguments().get(0), variable)
        || !bounds.isClosed(select.getExpression())) {
      return null;
    }
    TypeMirror container = scope.program().typeOf(select.getExpression());
    String method = select.getIdentifier().toString();
    Class<?> kind =
        method.matches("has|contains") && scope.types().isA(container, ObjectSet.class)
            ? ObjectSet.class
            : !method.equals("contains")
                ? Map.class
                : scope.types().isA(container, Seq.class) ? Seq.class : Collection.class;
    if (!method.matches("has|contains(Key|Value)?") || !scope.types().isA(container, kind)) {
      return null;
    }
    String view =
        method.equals("containsKey")
            ? ".keySet()"
            : method.equals("containsValue") ? ".values()" : "";
    return inner ->
        Code.primary(
            inner.type(Object[].class),
            "$L$L.toArray()",
            Conversions.convert(
                    Expressions.translate(select.getExpression(), inner), inner.type(kind), inner)
                .target(),
            view);
  }

  private void each(Element variable, Code values) {
    TypeMirror type = scope.types().boxed(variable.asType());
    Code element = Code.primary(scope.type(Object.class), "$L", scope.locals().newName("element"));
    begin("for ($T $L : $L)", Object.class, element.text(), values.text());
    begin("if ($L)", Conversions.isInstance(element, type, scope).text());
    Code declared =
        scope
            .locals()
            .declare(variable, variable.getSimpleName(), scope.valueOf(variable.asType()));
    out.add(
        "$T $L = $L;\n",
        scope.types().name(declared.type()),
        declared.text(),
        Conversions.assign(element.withActual(type), declared, scope).text());
  }

  private void count(Element variable, TypeMirror declared) {
    TypeMirror type = Program.isBigint(variable) ? scope.type(long.class) : declared;
    Range room = Objects.requireNonNull(Range.of(type.getKind()));
    Optional<Bound> lower = bounds.find(variable, false);
    Optional<Bound> upper = bounds.find(variable, true);
    if ((lower.isEmpty() || upper.isEmpty()) && Range.INT.isWithin(room)) {
      throw unbounded(variable);
    }
    guard(
        Stream.concat(lower.stream(), upper.stream())
            .flatMap(bound -> bound.sources().stream())
            .toList());
    Code first =
        lower
            .map(bound -> shifted(bound.limit().get(), bound.strict() ? 1 : 0))
            .orElseGet(() -> Conversions.literal(room.low().longValue(), scope));
    Code limit =
        upper
            .map(bound -> bound.limit().get())
            .orElseGet(() -> Conversions.literal(room.high().longValue(), scope));
    boolean strict = upper.filter(Bound::strict).isPresent();
    Code last = shifted(limit, strict ? -1 : 0);
    if (!stopsEarly
        && last.integerRange().low().subtract(first.integerRange().high()).compareTo(MAX_VALUES)
            > 0) {
      throw new Unrunnable(
          "its variable " + variable.getSimpleName() + " has too many values to try");
    }
    Range range = first.integerRange().union(last.integerRange()).clampedTo(room);
    Range reached =
        new Range(
                first.integerRange().low(),
                last.integerRange().high().max(first.integerRange().low()))
            .clampedTo(range);
    Code index =
        scope
            .locals()
            .declare(variable, variable.getSimpleName(), scope.valueOf(type).withRange(reached));
    Code end = strict ? limit : shifted(limit, 1);
    if (!captured
        && type.getKind() == TypeKind.INT
        && first.integerRange().isWithin(room)
        && !end.isBig()
        && end.integerRange().high().compareTo(room.high()) <= 0) {
      String stop = scope.locals().newName("end");
      out.add(
          "$L $L = $L;\n",
          end.type().getKind() == TypeKind.LONG ? "long" : "int",
          stop,
          end.text());
      begin(
          "for (int $1L = $2L; $1L < $3L; $1L++)",
          index.text(),
          Conversions.convert(first, type, scope).text(),
          stop);
      Stream.concat(lower.stream(), upper.stream())
          .filter(Bound::complete)
          .forEach(bound -> settled.set(bound.sources().get(0)));
    } else {
      countInLong(index, clamped(first, room), clamped(last, room));
    }
  }

  /** The limits were clamped to the type, so the conditions that gave them are tested again. */
  private void countInLong(Code index, CodeBlock first, CodeBlock last) {
    String counter = scope.locals().newName("n");
    String start = scope.locals().newName("first");
    String end = scope.locals().newName("last");
    begin(
        "for (long $1L = $2L, $3L = $4L,$W$5L = $1L; $1L <= $5L && $5L <= $3L; $5L++)",
        start,
        first,
        end,
        last,
        counter);
    out.add("$1T $2L = ($1T) $3L;\n", scope.types().name(index.type()), index.text(), counter);
  }

  private CodeBlock clamped(Code limit, Range room) {
    CodeBlock value =
        limit.isBig() ? CodeBlock.of("$T.clamp($L)", Exact.class, limit.text()) : limit.text();
    return limit.integerRange().isWithin(room) || room.equals(Range.LONG)
        ? value
        : CodeBlock.of(
            "$1T.max($2LL, $1T.min($3LL, $4L))", Math.class, room.low(), room.high(), value);
  }

  private Code shifted(Code limit, int by) {
    return by == 0
        ? limit
        : Operators.integer(
            limit, by > 0 ? "+" : "-", Conversions.literal(1, scope), scope.withJavaMath(false));
  }

  private static Unrunnable unbounded(Element variable) {
    return new Unrunnable(
        "its quantifier does not confine " + variable.getSimpleName() + " to a finite range");
  }
}
