package dev.korat.jml.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A method or constructor to test, and the static methods of the contract class that judge it.
 *
 * @param className binary name of the class under test; when abstract, its subclasses stand in
 * @param declaringClass binary name of the class that declares the method
 * @param name the method's name, or {@code <init>}
 * @param descriptor the method's JVM descriptor
 * @param signature as people write it, such as {@code remove(int)} or {@code Tree(int[])}
 * @param checkMethod takes the inputs, makes the call and throws if the contract is broken; no
 *     other method of the contract class has this name
 * @param inputs the receiver, if there is one, then one for each parameter in the descriptor; a
 *     general {@code equals} or {@code compareTo} then has {@code third}, of the receiver's type
 * @param assumptions an input is valid when all of them hold; each may rely on the earlier ones
 * @param cases the first clause of each spec case
 * @param premises the conditions under which parts of its clauses say anything
 * @param untestable why valid inputs cannot be told from invalid ones, or null if they can
 * @param general whether its class has no specification, so that the general contracts judge it
 */
public record Target(
    String className,
    String declaringClass,
    String name,
    String descriptor,
    String signature,
    Position position,
    String contractClass,
    String checkMethod,
    List<Input> inputs,
    List<Assumption> assumptions,
    List<Clause> cases,
    List<Premise> premises,
    List<Unchecked> unchecked,
    @Nullable String untestable,
    boolean general) {

  /**
   * A parameter of the check method.
   *
   * @param name {@code this} for the receiver
   * @param descriptor its JVM type in the check method: {@code Object} if it cannot be named there
   */
  public record Input(String name, String descriptor, boolean nullable, boolean elementsNullable) {}

  /**
   * The left side of an implication, or the exception of a {@code signals} clause.
   *
   * @param never what to say if no input meets it
   */
  public record Premise(Clause clause, String never) {}

  /**
   * An invariant or a precondition, as a static boolean method with a name of its own.
   *
   * @param inputs which of the target's inputs the method takes
   */
  public record Assumption(
      String owner, String method, List<Integer> inputs, Clause clause, boolean isPrecondition) {}
}
