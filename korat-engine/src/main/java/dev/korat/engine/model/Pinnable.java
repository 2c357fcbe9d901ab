package dev.korat.engine.model;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a test can assert of its call. Texts are as {@code dev.korat.support.Describe} writes them.
 *
 * @param literal the result, if it is a string or a primitive
 * @param result the result as a text; null if there is none, or if it varies
 * @param thrown the binary name of the class of what the call threw, if it did
 * @param after the inputs after the call; empty if there are none, or if they vary
 * @param presets the static state that all this relies on
 * @param omitted the fields that the texts leave out, such as {@code Order.id}
 */
public record Pinnable(
    @Nullable Serializable literal,
    @Nullable String result,
    @Nullable String thrown,
    String after,
    List<Preset> presets,
    List<String> omitted)
    implements Serializable {

  public Pinnable withoutResult() {
    return new Pinnable(null, null, thrown, after, presets, omitted);
  }

  public Pinnable withoutState() {
    return new Pinnable(literal, result, thrown, "", presets, omitted);
  }

  /** Whether the inputs are worth asserting: literals and strings cannot have changed. */
  public boolean showsStateOf(TestCase test) {
    return !after.isEmpty()
        && test.inputs().stream()
            .anyMatch(input -> input instanceof Value.Result made && !isString(made, test));
  }

  private static boolean isString(Value.Result made, TestCase test) {
    return test.steps().stream()
        .anyMatch(step ->
            step instanceof Step.Invoke call
                && call.result() == made.step()
                && call.owner().equals("java.lang.String"));
  }
}
