package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Operation;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Recipe;
import dev.korat.engine.search.Fingerprints;
import java.util.List;
import java.util.stream.Stream;

/**
 * An operation and its operands. Those that stand for the object of the sequence are its calls so
 * far.
 */
record Call(Operation operation, List<Choice> operands) {

  /** The largest number, text or sequence among the arguments that the call brings along. */
  long magnitude(State state) {
    long largest = 0;
    for (Choice operand : operands) {
      if (!state.has(operand)) {
        largest =
            Math.max(
                largest,
                operand instanceof Part
                    ? within(operand).mapToLong(Call::magnitudeOf).max().orElse(0)
                    : magnitudeOf(operand));
      }
    }
    return largest;
  }

  /**
   * Whether it gives an object with no specification to itself. No general contract binds one that
   * contains itself: the JDK's lists cannot be hashed then either.
   */
  boolean mayNestItself(State state) {
    return operation.general()
        && operands.stream().filter(state.calls()::equals).count() > 1
        && state.length() >= 0;
  }

  /** The same for equal calls in one state. */
  long hash(State state) {
    long hash = Fingerprints.mix(state.hash(), operation.key().hashCode());
    for (Choice operand : operands) {
      int held = operand instanceof Part ? state.indexOf(operand) : -1;
      hash =
          Fingerprints.mix(
              hash, held >= 0 || operand.equals(state.calls()) ? held : hashOf(operand));
    }
    return hash;
  }

  private static Stream<Choice> within(Choice choice) {
    return choice instanceof Part part
        ? part.reachable().stream()
            .flatMap(each -> Stream.concat(Stream.of(each), each.slots().stream()))
        : Stream.of(choice);
  }

  private static long magnitudeOf(Choice choice) {
    if (choice instanceof Constant constant) {
      return constant.reference() instanceof Number number
          ? (long) Math.abs(number.doubleValue())
          : constant.reference() instanceof String text ? text.length() : 0;
    }
    return ((Part) choice).length();
  }

  private static long hashOf(Choice choice) {
    return choice instanceof Constant plain
        ? plain.fingerprint()
        : within(choice)
            .mapToLong(each ->
                each instanceof Constant constant
                    ? constant.fingerprint()
                    : ((Part) each).shape().hashCode())
            .reduce(0, Fingerprints::mix);
  }

  Part asPart(boolean forResult) {
    return as(forResult ? operation.result() : operation.call());
  }

  Part as(Recipe recipe) {
    Part part = new Part(recipe);
    part.slots().addAll(operands);
    return part;
  }
}
