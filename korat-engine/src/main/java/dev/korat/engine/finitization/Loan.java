package dev.korat.engine.finitization;

import dev.korat.engine.analysis.ModuleCode;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A method of an object that a class hands out, such as its iterator or an account of a bank,
 * through which a caller may change the state of that class.
 *
 * @param type the class of the object
 * @param lentAs the type that callers know it by
 * @param declared the method as callers know it
 * @param method the one that runs
 */
record Loan(
    Class<?> type, ResolvedType lentAs, Method declared, Executable method, Members members) {

  /** Takes the members of the class. Its nodes are not for callers to change. */
  static List<Loan> of(
      ResolvedType self,
      List<Executable> callable,
      ModuleCode code,
      Function<Class<?>, Members> membersOf) {
    Class<?> owner = self.raw();
    Representation representation = new Representation(owner, code);
    List<Loan> loans = new ArrayList<>();
    for (ResolvedType result :
        callable.stream()
            .map(member -> Parameters.resultOf(self, member))
            .filter(each -> !each.raw().isAssignableFrom(owner))
            .distinct()
            .toList()) {
      classesOf(result.raw(), owner, code)
          .filter(type -> !type.isEnum() && !type.isRecord() && !representation.isNode(type))
          .forEach(
              type -> loans.addAll(of(result, type, new Gaps(owner, code), membersOf.apply(type))));
    }
    return loans;
  }

  private static Stream<Class<?>> classesOf(Class<?> result, Class<?> owner, ModuleCode code) {
    if (!Iterator.class.isAssignableFrom(result) && !code.contains(result.getName())) {
      return Stream.empty();
    }
    return result.isInterface()
        ? code.subtypes(result.getName()).stream()
            .filter(name ->
                Stream.<Class<?>>iterate(owner, Objects::nonNull, Class::getSuperclass)
                    .anyMatch(outer -> name.startsWith(outer.getName() + "$")))
            .map(name -> Representation.load(name, owner))
        : Stream.of(result);
  }

  private static List<Loan> of(ResolvedType result, Class<?> type, Gaps ofOwner, Members members) {
    Gaps own = new Gaps(type, ofOwner.code());
    List<Loan> loans = new ArrayList<>();
    for (Executable method : members.methods()) {
      Stream.of(result.raw().getMethods())
          // A setter is as good as an assignment to a field, which may be the object's key.
          .filter(each -> !each.getName().matches("set\\p{Lu}.*"))
          .filter(each -> !each.isBridge() && each.getName().equals(method.getName()))
          .filter(each -> Arrays.equals(each.getParameterTypes(), method.getParameterTypes()))
          .filter(each -> own.mayChange(method) || ofOwner.mayChange(method))
          .findFirst()
          .ifPresent(declared -> loans.add(new Loan(type, result, declared, method, members)));
    }
    boolean onlyReads =
        Iterator.class.isAssignableFrom(result.raw())
            && loans.stream()
                .allMatch(loan -> loan.declared.getName().matches("hasNext|next|previous"));
    return onlyReads ? List.of() : loans;
  }
}
