package dev.korat.engine.finitization;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A constructor or method that sequences call. Its operands are the receiver, if it has one, and
 * then the arguments.
 *
 * @param types those of the operands
 * @param self the operand that takes the object of the sequence, or -1 if it needs none
 * @param check the method that makes the call and judges it; null if the call has no contract of
 *     its own
 * @param general it has no contract but the one that all methods have
 * @param call makes the call, if its preconditions allow it, for what it does
 * @param result the same, for the object that it returns
 */
public record Operation(
    String key,
    Executable member,
    List<Class<?>> types,
    int self,
    @Nullable Method check,
    boolean general,
    Recipe call,
    Recipe result) {

  public Class<?> resultType() {
    return Makers.resultOf(member);
  }

  public Domain domain(int operand) {
    return call.domain(operand);
  }
}
