package dev.korat.engine.finitization;

import dev.korat.engine.analysis.MethodId;
import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.analysis.Place;
import dev.korat.engine.analysis.Usage;
import dev.korat.engine.spec.Names;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** The ways in which a program can change the objects of a class, and a sequence cannot. */
record Gaps(Class<?> type, ModuleCode code) {
  /** A sentence on each that shows before any call is made. */
  List<String> besides(Collection<Operation> operations, Members members, List<Loan> loans) {
    List<String> gaps = new ArrayList<>();
    for (Executable member : members.calledOnlyByOthers()) {
      if (mayGiveState(member)) {
        gaps.add(
            Names.signature(member)
                + ": other classes call it, and sequences do only if it is public or has a contract");
      }
    }
    for (Executable member : members.barred()) {
      if (mayGiveState(member)) {
        gaps.add(Names.signature(member) + ": it is excluded, or its contract cannot be run");
      }
    }
    for (Field field : ClassShape.fieldsOf(type)) {
      if ((code.accessOf(field) & (Modifier.PUBLIC | Modifier.FINAL)) == Modifier.PUBLIC
          || (!code.isPrivate(field)
              && code.outsiders(field.getDeclaringClass()).assigned().contains(field.getName()))) {
        gaps.add(field.getName() + ": callers may assign this field, and sequences do not");
      }
    }
    if (type.isMemberClass() && Representation.isInner(type)) {
      gaps.add("its outer object is made by a constructor, and no call changes that");
    }
    loans.stream()
        .filter(loan -> Iterator.class.isAssignableFrom(loan.type()))
        .findAny()
        .ifPresent(
            loan -> gaps.add("its iterators: they can change it, and the scopes do not use them"));
    for (Class<?> held : new Representation(type, code).held()) {
      boolean shared =
          operations.stream()
              .anyMatch(each ->
                  each.resultType() == held
                      || each.types().stream().anyMatch(taken -> taken.raw() == held));
      if (shared && !held.isAssignableFrom(type) && new Gaps(held, code).hasPublicMutator()) {
        gaps.add(
            held.getSimpleName() + ": callers may change those it holds, and the scopes do not");
      }
    }
    return gaps;
  }

  /** False for a method that only looks at its object. */
  boolean mayGiveState(Executable member) {
    Class<?> result = Makers.resultOf(member);
    return result == void.class
        || (result != Object.class && result.isAssignableFrom(type))
        || mayChange(member);
  }

  private boolean hasPublicMutator() {
    return Stream.of(type.getMethods())
        .filter(method -> code.contains(method.getDeclaringClass().getName()))
        .filter(method -> !method.isSynthetic() && !Modifier.isStatic(method.getModifiers()))
        .filter(method -> Modifier.isPublic(code.accessOf(MethodId.of(method))))
        .anyMatch(method -> method.getReturnType() != type && mayChange(method));
  }

  boolean mayChange(Executable member) {
    Usage usage = code.usage(List.of(MethodId.of(member)), method -> false);
    return usage.writesFields()
        || ClassShape.fieldsOf(type).stream().map(Place.OfField::of).anyMatch(usage::isMutated);
  }
}
