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
 * @param gives the type of the result
 * @param self the operand that takes the object of the sequence, else {@link #MAKER} or {@link
 *     #ASIDE}
 * @param check the method that makes the call and judges it; null if the call has no contract of
 *     its own
 * @param general it has no contract but the one that all methods have
 * @param call makes the call, if its preconditions allow it, for what it does
 * @param result the same, for the object that it returns
 * @param attempt the same as the call, for a sequence that goes on after it has thrown
 */
public record Operation(
    String key,
    Executable member,
    List<ResolvedType> types,
    ResolvedType gives,
    int self,
    @Nullable Method check,
    boolean general,
    Recipe call,
    Recipe result,
    Recipe attempt) {
  /** It needs no object of the class. */
  public static final int MAKER = -1;

  /** Its receiver is an object that the class has handed out. */
  public static final int ASIDE = -2;

  public boolean isMaker() {
    return self == MAKER;
  }

  public boolean isAside() {
    return self == ASIDE;
  }

  public Class<?> resultType() {
    return Makers.resultOf(member);
  }

  public Domain domain(int operand) {
    return call.domain(operand);
  }
}
