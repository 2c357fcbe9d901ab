package dev.korat.jml.translate;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Finds limits for a quantified integer in the comparisons that its values must satisfy. */
final class Bounds {
  /**
   * A limit that no satisfying value passes.
   *
   * @param strict the limit itself is excluded
   * @param sources the indexes of the conditions that it comes from
   * @param complete it says all that its one condition says
   */
  record Bound(Supplier<Code> limit, boolean strict, List<Integer> sources, boolean complete) {}

  /** A summand: a variable that has no value yet, or else a tree that mentions none. */
  private record Summand(long factor, @Nullable Element variable, Tree tree) {}

  private final List<Condition> conditions;
  private final Set<Element> free;
  private final Scope scope;

  /** Takes the variables that have no value yet. */
  Bounds(List<Condition> conditions, Set<Element> free, Scope scope) {
    this.conditions = conditions;
    this.free = free;
    this.scope = scope.silent().withJavaMath(false);
  }

  boolean isClosed(Tree tree) {
    return !Trees.any(
        tree, t -> t instanceof IdentifierTree && free.contains(scope.program().elementOf(t)));
  }

  boolean is(Tree tree, Element variable) {
    return Trees.withoutParentheses(tree) instanceof IdentifierTree name
        && variable.equals(scope.program().elementOf(name));
  }

  /** The first limit on one side; one at the very end of the type only if there is no other. */
  Optional<Bound> find(Element variable, boolean upper) {
    List<Bound> bounds = all(variable, upper, Set.of(variable));
    return bounds.stream()
        .filter(bound -> !isRemote(bound))
        .findFirst()
        .or(() -> bounds.stream().findFirst());
  }

  private boolean isRemote(Bound bound) {
    Tree tree = conditions.get(bound.sources().get(0)).tree();
    return bound.complete()
        && Trees.children(tree).stream()
            .map(side -> Trees.field(side, scope.program()))
            .anyMatch(f -> f != null && f.getSimpleName().toString().matches("M(AX|IN)_VALUE"));
  }

  private List<Bound> all(Element variable, boolean upper, Set<Element> pending) {
    List<Bound> bounds = new ArrayList<>();
    for (int i = 0; i < conditions.size(); i++) {
      String operator = conditions.get(i).comparison();
      if (!operator.isEmpty() && !operator.equals("!=")) {
        BinaryTree comparison = (BinaryTree) conditions.get(i).tree();
        Tree left = comparison.getLeftOperand();
        Tree right = comparison.getRightOperand();
        if (!operator.startsWith(">")) {
          from(left, right, operator, i, variable, upper, pending).ifPresent(bounds::add);
        }
        if (!operator.startsWith("<")) {
          from(right, left, operator, i, variable, upper, pending).ifPresent(bounds::add);
        }
      } else if (conditions.get(i).positive()
          && conditions.get(i).tree().getKind() == Tree.Kind.CONDITIONAL_OR) {
        hull(i, variable, upper, pending).ifPresent(bounds::add);
      }
    }
    return bounds;
  }

  /** The outer of the limits that the two sides of an {@code ||} give. */
  private Optional<Bound> hull(int index, Element variable, boolean upper, Set<Element> pending) {
    List<Supplier<Code>> limits = new ArrayList<>();
    for (Tree side : Trees.children(conditions.get(index).tree())) {
      List<Condition> conjuncts = Condition.splitRange(side);
      // A conjunct without a variable may guard a limit, which is computed here regardless.
      if (conjuncts.stream().noneMatch(conjunct -> isClosed(conjunct.tree()))) {
        new Bounds(conjuncts, free, scope)
            .all(variable, upper, pending).stream()
                .findFirst()
                .ifPresent(bound -> limits.add(bound.limit()));
      }
    }
    return limits.size() < 2
        ? Optional.empty()
        : Optional.of(
            new Bound(
                () -> outer(limits.get(0).get(), limits.get(1).get(), upper),
                false,
                List.of(index),
                false));
  }

  private Code outer(Code a, Code b, boolean upper) {
    Code first = Conversions.big(a, scope);
    return first
        .as("$L.$L($L)", first.target(), upper ? "max" : "min", Conversions.big(b, scope).text())
        .withRange(a.integerRange().union(b.integerRange()));
  }

  /** The limit that follows from {@code low <= high}. */
  private Optional<Bound> from(
      Tree low,
      Tree high,
      String operator,
      int index,
      Element variable,
      boolean upper,
      Set<Element> pending) {
    Tree other = upper ? high : low;
    if (is(upper ? low : high, variable)
        && isClosed(other)
        && isIntegral(other)
        && !operator.equals("==")) {
      return Optional.of(
          new Bound(() -> number(other), operator.length() == 1, List.of(index), true));
    }
    List<Summand> sum = new ArrayList<>();
    if (!linear(low, 1, sum) || !linear(high, -1, sum)) {
      return Optional.empty();
    }
    long factor =
        sum.stream().filter(s -> variable.equals(s.variable())).mapToLong(Summand::factor).sum();
    if (upper ? factor <= 0 : factor >= 0) {
      return Optional.empty();
    }
    // factor * variable + rest <= 0, where the rest is at least what its own limits allow.
    List<Integer> sources = new ArrayList<>(List.of(index));
    List<Function<Code, Code>> steps = new ArrayList<>();
    for (Summand summand : sum) {
      Element inner = summand.variable();
      Supplier<Code> value = () -> number(summand.tree());
      if (variable.equals(inner)) {
        continue;
      } else if (inner != null) {
        Set<Element> visited =
            Stream.concat(pending.stream(), Stream.of(inner)).collect(Collectors.toSet());
        Optional<Bound> bound =
            pending.contains(inner)
                ? Optional.empty()
                : all(inner, summand.factor() < 0, visited).stream().findFirst();
        if (bound.isEmpty()) {
          return Optional.empty();
        }
        sources.addAll(bound.get().sources());
        value = bound.get().limit();
      }
      Supplier<Code> term = value;
      steps.add(total -> add(total, upper ? -summand.factor() : summand.factor(), term.get()));
    }
    return Optional.of(new Bound(() -> quotient(steps, Math.abs(factor)), false, sources, false));
  }

  private Code quotient(List<Function<Code, Code>> steps, long divisor) {
    Code total = Conversions.literal(0, scope);
    for (Function<Code, Code> step : steps) {
      total = step.apply(total);
    }
    return divisor == 1
        ? total
        : Operators.integer(total, "/", Conversions.literal(divisor, scope), scope);
  }

  private Code add(Code total, long factor, Code value) {
    Code term =
        Math.abs(factor) == 1
            ? value
            : Operators.integer(Conversions.literal(Math.abs(factor), scope), "*", value, scope);
    return factor > 0 && total.text().toString().equals("0")
        ? term
        : Operators.integer(total, factor > 0 ? "+" : "-", term, scope);
  }

  /** Adds a multiple of a tree to a sum that stays at or below the tree's own value. */
  private boolean linear(Tree parenthesized, long factor, List<Summand> sum) {
    Tree tree = Trees.withoutParentheses(parenthesized);
    if (isClosed(tree)) {
      // A fraction is cut off, which is safe only for the one summand of a comparison that has one.
      boolean alone =
          sum.stream().allMatch(s -> s.variable() != null || isIntegral(s.tree()))
              && Math.abs(factor) == 1;
      return (isIntegral(tree) || (alone && isFloating(tree)))
          && sum.add(new Summand(factor, null, tree));
    }
    if (tree instanceof IdentifierTree) {
      return isIntegral(tree)
          && sum.add(new Summand(factor, scope.program().elementOf(tree), tree));
    }
    if (!(tree instanceof BinaryTree binary)) {
      return tree.getKind() == Tree.Kind.UNARY_MINUS
          && linear(((UnaryTree) tree).getExpression(), -factor, sum);
    }
    Tree left = binary.getLeftOperand();
    Tree right = binary.getRightOperand();
    return switch (tree.getKind()) {
      case PLUS -> linear(left, factor, sum) && linear(right, factor, sum);
      case MINUS -> linear(left, factor, sum) && linear(right, -factor, sum);
      case MULTIPLY -> product(left, right, factor, sum) || product(right, left, factor, sum);
      default -> false;
    };
  }

  private boolean product(Tree first, Tree second, long factor, List<Summand> sum) {
    if (first instanceof LiteralTree literal
        && literal.getValue() instanceof Integer multiple
        && Math.abs(factor) < Integer.MAX_VALUE) {
      return linear(second, factor * multiple, sum);
    }
    // No integer exceeds its square.
    return factor > 0
        && first instanceof IdentifierTree
        && is(second, scope.program().elementOf(first))
        && linear(first, factor, sum);
  }

  private boolean isIntegral(Tree tree) {
    TypeMirror type = scope.types().unboxed(scope.program().typeOf(tree));
    return type != null && Range.of(type.getKind()) != null;
  }

  private boolean isFloating(Tree tree) {
    TypeKind kind = scope.program().typeOf(tree).getKind();
    return kind == TypeKind.DOUBLE || kind == TypeKind.FLOAT;
  }

  private Code number(Tree tree) {
    Code value = Conversions.unbox(Expressions.translate(tree, scope), scope);
    return value.range() == null ? Conversions.wrap(value, scope.type(long.class), scope) : value;
  }
}
