package dev.korat.engine.model;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A method or constructor to test. Class names are binary names.
 *
 * @param id names the target's files in the {@link Mailbox}
 * @param className the class under test; when abstract, its subclasses stand in
 * @param name the method's name, or {@code <init>}
 * @param checkMethod the static method of the contract class that makes the call and judges it
 * @param inputs the receiver, if there is one, then one for each parameter in the descriptor; any
 *     further ones are more objects like the receiver
 * @param cases the number of spec cases and premises
 * @param sideEffects it may write files, start processes and open connections
 * @param general its class has no specification, so that the general contracts judge it
 */
public record TargetSpec(
    int id,
    String className,
    String declaringClass,
    String name,
    String descriptor,
    String contractClass,
    String checkMethod,
    List<Input> inputs,
    List<Assumption> assumptions,
    int cases,
    Bounds bounds,
    boolean sideEffects,
    boolean general)
    implements Serializable {

  /**
   * The name of a target that stands for a whole class: its one input is the receiver, its
   * assumptions are the invariants, and it has no check method. Its result has only {@link
   * Origins}.
   */
  public static final String CROSS_CHECK = "<cross-check>";

  public boolean hasReceiver() {
    return !inputs.isEmpty() && inputs.get(0).name().equals("this");
  }

  /** Tells it from the other targets of its class. */
  public String member() {
    return name + descriptor;
  }

  /** The receiver, named {@code this}, or an argument. */
  public record Input(String name, boolean nullable, boolean elementsNullable)
      implements Serializable {}

  /**
   * A static boolean method that every valid input satisfies.
   *
   * @param inputs which of the target's inputs it takes
   * @param description the clause and its place, for messages
   */
  public record Assumption(
      String owner, String method, List<Integer> inputs, String description, boolean isPrecondition)
      implements Serializable {

    /** Those of the target's inputs that it takes. */
    public @Nullable Object[] argumentsAmong(@Nullable Object[] all) {
      @Nullable Object[] arguments = new Object[inputs.size()];
      Arrays.setAll(arguments, i -> all[inputs.get(i)]);
      return arguments;
    }

    /** It applies the invariants of the objects that an input holds. */
    public boolean isAboutParts() {
      return method.startsWith("heldInvariants");
    }
  }
}
