package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.model.Value;
import java.util.List;

/** All the ways to take one option for each operand of a call. The last operand varies fastest. */
record Tuples(List<List<Choice>> options) {

  /** It may be too large for any integer. */
  double count() {
    return options.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
  }

  /** The tuple with this number. Objects that do not come from the state are copied. */
  List<Choice> operands(int tuple, State state) {
    Choice[] operands = new Choice[options.size()];
    int rest = tuple;
    for (int i = operands.length - 1; i >= 0; i--) {
      Choice option = options.get(i).get(rest % options.get(i).size());
      operands[i] = Arguments.apartFrom(state, option);
      rest /= options.get(i).size();
    }
    return List.of(operands);
  }

  /**
   * With the first literal of each operand, which stands for all, and each of its other options.
   */
  Tuples withOneLiteral() {
    return new Tuples(options.stream().map(Tuples::withoutLaterLiterals).toList());
  }

  private static List<Choice> withoutLaterLiterals(List<Choice> all) {
    Choice first = all.stream().filter(Tuples::isLiteral).findFirst().orElse(null);
    return all.stream().filter(each -> !isLiteral(each) || each.equals(first)).toList();
  }

  private static boolean isLiteral(Choice choice) {
    return choice instanceof Constant constant && constant.value() instanceof Value.Literal;
  }
}
