package dev.korat.plugin.emit;

import java.util.List;

/**
 * The method or constructor that some tests are about. Class names are binary names.
 *
 * @param declaringClass the class that holds its code
 * @param checkMethod the static method of the contract class that makes the call and judges it
 * @param inputs the names of its inputs; the receiver is {@code this}
 * @param general its class has no specification, so its passing tests assert what they were seen to
 *     do
 */
public record Subject(
    String className,
    String declaringClass,
    String contractClass,
    String checkMethod,
    List<String> inputs,
    boolean general) {

  public boolean hasReceiver() {
    return !inputs.isEmpty() && inputs.get(0).equals("this");
  }

  /** How the names of its test classes begin. Surefire skips any class with a dollar sign. */
  public String stem() {
    return className.replaceFirst("^.*\\.", "").replace('$', '_');
  }

  String packageName() {
    return Viewpoint.packageOf(contractClass.replace('.', '/'));
  }
}
