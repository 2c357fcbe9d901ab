package dev.korat.engine.model;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * The steps that build one input, and the input itself, which the check method is called with.
 * Inputs that are isomorphic give equal test cases.
 *
 * @param inputs one value for each of the target's inputs
 */
public record TestCase(List<Step> steps, List<Value> inputs) implements Serializable {

  /** All that the steps store or pass as arguments, and then the inputs. */
  public Stream<Value> values() {
    return Stream.concat(steps.stream().flatMap(TestCase::valuesOf), inputs.stream());
  }

  private static Stream<Value> valuesOf(Step step) {
    return switch (step) {
      case Step.SetField set -> Stream.of(set.value());
      case Step.SetCell set -> Stream.of(set.value());
      case Step.SetStatic set -> Stream.of(set.value());
      case Step.Invoke call -> call.arguments().stream();
      default -> Stream.empty();
    };
  }
}
