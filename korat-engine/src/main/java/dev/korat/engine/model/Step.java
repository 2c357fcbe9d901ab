package dev.korat.engine.model;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of a test case. A step refers only to the results of earlier ones. Types are JVM
 * descriptors, and owners are binary class names.
 */
public sealed interface Step extends Serializable {

  /** Makes an object without running a constructor. */
  record Allocate(int result, String className) implements Step {}

  /** Makes an array of the given array type. */
  record NewArray(int result, String type, int length) implements Step {}

  /** Sets a field of an allocated object. Each field is set once. */
  record SetField(int object, String owner, String name, String type, Value value)
      implements Step {}

  /** Sets a cell of an array. Each cell is set once. */
  record SetCell(int array, int index, Value value) implements Step {}

  /** Notes a class's static fields and all that they lead to, to put them back after the test. */
  record KeepStatics(String className) implements Step {}

  /** Sets a static field for the length of the test. */
  record SetStatic(String owner, String name, String type, Value value) implements Step {}

  /** The next step is a call that may throw an exception, after which the test goes on. */
  record MayThrow() implements Step {}

  /**
   * Calls a constructor (named {@code <init>}), a static method or a method of a receiver.
   *
   * @param result names what the call returns, whether or not a later step uses it
   */
  record Invoke(
      int result,
      String owner,
      String name,
      String descriptor,
      @Nullable Value receiver,
      List<Value> arguments)
      implements Step {}
}
