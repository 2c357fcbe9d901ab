package dev.korat.plugin.emit;

/**
 * The method or constructor that some tests are about. Class names are binary names.
 *
 * @param declaringClass the class that holds its code
 * @param checkMethod the static method of the contract class that makes the call and judges it
 * @param hasReceiver whether the first input is the receiver
 */
public record Subject(
    String className,
    String declaringClass,
    String contractClass,
    String checkMethod,
    boolean hasReceiver) {}
