package dev.korat.engine.model;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where the objects of a result come from.
 *
 * @param routes for the input of each counterexample that was built field by field, a sentence that
 *     gives the calls that lead there, or says that none were found
 * @param broken in the result of a cross-check, the violations that sequences show in each target
 *     of the class, by the name and descriptor of its method
 * @param solved null if no input has anything to solve for
 */
public record Origins(
    List<Built> classes,
    Map<TestCase, String> routes,
    Map<String, TargetResult> broken,
    @Nullable Solved solved)
    implements Serializable {

  public static final Origins NONE = new Origins(List.of(), Map.of(), Map.of());

  /** Those of a result that owes nothing to the solver. */
  public Origins(
      List<Built> classes, Map<TestCase, String> routes, Map<String, TargetResult> broken) {
    this(classes, routes, broken, null);
  }

  /**
   * How one class was built.
   *
   * @param reason such as "no invariant or precondition reads Stack.top"; may be empty
   * @param walked null if no sequence of its calls was run
   * @param compared null unless this is the result of a cross-check
   */
  public record Built(
      String className,
      Way way,
      String reason,
      @Nullable Walked walked,
      @Nullable Compared compared)
      implements Serializable {}

  /**
   * The sequences of calls that were run on one class.
   *
   * @param scope every sequence of so many calls after a constructor was run, with that scope's
   *     values
   * @param states how many different states those reach
   * @param shapes how many shapes were then expanded from one state each, which is lossy
   * @param symbolicStates how many states calls with symbolic arguments reached that no earlier one
   *     subsumes
   * @param sequences all that were run, the random ones too
   * @param longest the most calls in one of them
   * @param leftOut a sentence on each member that could not be called
   */
  public record Walked(
      int scope,
      long states,
      long shapes,
      long symbolicStates,
      long sequences,
      int longest,
      double seconds,
      List<String> leftOut)
      implements Serializable {}

  /**
   * The structures that the invariants accept, beside those that sequences reach.
   *
   * @param valid how many there are in the scope
   * @param unreached how many of those no sequence reached
   * @param smallest the first few of these
   */
  public record Compared(int scope, long valid, long unreached, List<Picture> smallest)
      implements Serializable {}
}
