package dev.korat.engine.symbolic;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One call of code that is not shadowed, as a model sees it before it is made. */
final class Invocation {
  static final String SUPPORT = "dev/korat/support/";
  final Tracker tracker;
  final Terms terms;
  final String owner;
  final String name;
  final int site;

  /** The receiver comes first. An integer is there as its term, and a float as null. */
  private final List<@Nullable Object> operands = new ArrayList<>();

  private @Nullable Term result;
  private @Nullable UnaryOperator<Object> afterwards;

  Invocation(Tracker tracker, String owner, String name, int site) {
    this.tracker = tracker;
    this.terms = tracker.terms;
    this.owner = owner;
    this.name = name;
    this.site = site;
  }

  boolean isOfSupport() {
    return owner.startsWith(SUPPORT);
  }

  void add(@Nullable Object operand) {
    operands.add(operand);
  }

  List<@Nullable Object> operands() {
    return operands;
  }

  int size() {
    return operands.size();
  }

  /** Null also if there is no such operand. */
  @Nullable Object operand(int index) {
    return index < operands.size() ? operands.get(index) : null;
  }

  Term integer(int index) {
    return (Term) Objects.requireNonNull(operands.get(index));
  }

  /** The call gives this integer. Like the next two, it returns true for "modelled". */
  boolean gives(@Nullable Term term) {
    result = term == null || term.width() > 1 ? term : terms.zeroExtend(term, Integer.SIZE);
    return true;
  }

  /** The call gives a box or a {@code BigInteger} with this value. */
  boolean givesObject(Term term) {
    afterwards = made -> tracker.memory.attach(made, term);
    return true;
  }

  /** Takes what to do with the result, or with the call itself if it has none, unless it throws. */
  boolean then(Consumer<Object> effect) {
    afterwards =
        made -> {
          effect.accept(made);
          return made;
        };
    return true;
  }

  @Nullable Term result() {
    return result;
  }

  @Nullable Object finish(@Nullable Object made) {
    return afterwards == null ? made : afterwards.apply(made == null ? this : made);
  }
}
