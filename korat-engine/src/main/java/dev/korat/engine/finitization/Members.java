package dev.korat.engine.finitization;

import dev.korat.engine.analysis.MethodId;
import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.hook.Tracked;
import dev.korat.engine.model.Api;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.spec.Names;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Picks the constructors and methods that a user of a class can call, and finds their contracts.
 */
final class Members {
  private final Function<String, Class<?>> classes;
  private final ModuleCode code;
  private final Class<?> type;
  private final Api api;
  private final Map<String, TargetSpec> contracts = new HashMap<>();
  private final long invariants;

  Members(Class<?> type, Api api, Function<String, Class<?>> classes, ModuleCode code) {
    this.type = type;
    this.api = api;
    this.classes = classes;
    this.code = code;
    api.contracts().forEach(contract -> contracts.put(contract.member(), contract));
    this.invariants = api.contracts().stream().mapToLong(Members::invariantsOf).max().orElse(0);
  }

  private static long invariantsOf(TargetSpec contract) {
    return contract.assumptions().stream()
        .filter(each -> contract.hasReceiver() && isOwnInvariant(each, 0))
        .count();
  }

  private static boolean isOwnInvariant(TargetSpec.Assumption assumption, int input) {
    return !assumption.isPrecondition() && assumption.inputs().equals(List.of(input));
  }

  /** The constructors, and the static methods that return or take an object of the class. */
  List<Executable> statics() {
    Stream<Method> methods =
        Stream.of(type.getDeclaredMethods())
            .filter(method -> Modifier.isStatic(method.getModifiers()))
            .filter(method ->
                method.getReturnType() == type
                    || List.of(method.getParameterTypes()).contains(type));
    return usable(
        Stream.of(Stream.of(type.getDeclaredConstructors()), methods, outerFactories())
            .flatMap(members -> members));
  }

  /** Such as {@code Request.builder()}, for {@code Request.Builder}. */
  private Stream<Method> outerFactories() {
    return Stream.ofNullable(type.getDeclaringClass())
        .flatMap(outer -> Stream.of(outer.getDeclaredMethods()))
        .filter(method -> method.getReturnType() == type && method.getParameterCount() == 0)
        .filter(method -> is(method, Modifier.STATIC) && is(method, Modifier.PUBLIC));
  }

  /** Those that other classes of the package call, and that are not public and have no contract. */
  List<Executable> calledOnlyByOthers() {
    List<Executable> usable = Stream.concat(statics().stream(), methods().stream()).toList();
    return declared()
        .filter(member -> !usable.contains(member) && !api.barred().contains(Names.key(member)))
        .filter(member ->
            code.outsiders(member.getDeclaringClass()).called().contains(Names.key(member)))
        .toList();
  }

  private Stream<Executable> declared() {
    return Stream.<Executable>concat(
            Stream.of(type.getDeclaredConstructors()),
            Stream.<Class<?>>iterate(type, Tracked.class::isAssignableFrom, Class::getSuperclass)
                .flatMap(owner -> Stream.of(owner.getDeclaredMethods())))
        .sorted(Comparator.comparing(Names::key));
  }

  /** The members that a user could call, and that no sequence may. */
  List<Executable> barred() {
    return declared()
        .filter(member -> api.barred().contains(Names.key(member)) && !code.isPrivate(member))
        .filter(member -> !is(member, Modifier.STATIC) || Makers.resultOf(member) == type)
        .toList();
  }

  /** Those of the static members that need no object of the class to make one. */
  List<Executable> makers() {
    return statics().stream()
        .filter(member -> !List.of(member.getParameterTypes()).contains(type))
        .toList();
  }

  /** The instance methods that the module declares for it. */
  List<Executable> methods() {
    Map<String, Executable> nearest = new LinkedHashMap<>();
    Stream<Method> declared =
        Stream.<Class<?>>iterate(type, Tracked.class::isAssignableFrom, Class::getSuperclass)
            .flatMap(owner ->
                Stream.of(owner.getDeclaredMethods())
                    .sorted(Comparator.comparing(Method::isBridge)))
            .filter(method -> !isOnlyMadeVisible(method));
    Stream<Method> defaults =
        Stream.of(type.getMethods())
            .filter(method ->
                method.isDefault() && code.contains(method.getDeclaringClass().getName()));
    Stream.concat(declared, defaults)
        .filter(method -> !Modifier.isStatic(method.getModifiers()))
        .forEach(method ->
            nearest.putIfAbsent(method.getName() + List.of(method.getParameterTypes()), method));
    return usable(nearest.values().stream().filter(method -> !mayBreakInvariants(method)));
  }

  /** The compiler's bridge to a public method of a class that is not public. */
  private static boolean isOnlyMadeVisible(Method method) {
    return method.isBridge()
        && Stream.of(method.getDeclaringClass().getDeclaredMethods())
            .noneMatch(other ->
                !other.isBridge()
                    && other.getName().equals(method.getName())
                    && other.getParameterCount() == method.getParameterCount());
  }

  /** It is a helper, or the repOK itself. */
  private boolean mayBreakInvariants(Executable method) {
    TargetSpec contract = contractOf(method);
    return invariants > (contract == null ? 0 : invariantsOf(contract));
  }

  /** Where some are public, the others are taken for a part of the implementation. */
  private List<Executable> usable(Stream<? extends Executable> all) {
    List<Executable> open =
        all.<Executable>map(member -> member)
            .filter(member -> !member.isSynthetic() && !api.barred().contains(Names.key(member)))
            .filter(member -> !is(member, Modifier.PRIVATE | Modifier.NATIVE | Modifier.ABSTRACT))
            .sorted(
                Comparator.comparingInt(Executable::getParameterCount).thenComparing(Names::key))
            .toList();
    boolean anyPublic =
        open.stream()
            .anyMatch(
                member -> is(member, Modifier.PUBLIC) && !MethodId.of(member).isAlwaysPublic());
    return open.stream()
        .filter(member -> !anyPublic || is(member, Modifier.PUBLIC) || contractOf(member) != null)
        .toList();
  }

  private boolean is(Executable member, int modifiers) {
    return (code.accessOf(MethodId.of(member)) & modifiers) != 0;
  }

  boolean isSpecified() {
    return api.specified();
  }

  @Nullable TargetSpec contractOf(Executable member) {
    return contracts.get(Names.key(member));
  }

  Method checkOf(TargetSpec contract) {
    return Inference.staticMethod(classes.apply(contract.contractClass()), contract.checkMethod());
  }

  /**
   * Whether a call's operands meet its contract.
   *
   * @param self the operand that a sequence has made, and which so has its invariants
   */
  Predicate<@Nullable Object[]> gate(Executable member, int self) {
    TargetSpec contract = contractOf(member);
    Predicate<@Nullable Object[]> all = operands -> true;
    for (TargetSpec.Assumption assumption :
        contract == null ? List.<TargetSpec.Assumption>of() : contract.assumptions()) {
      if (!isOwnInvariant(assumption, self)) {
        Method method =
            Inference.staticMethod(classes.apply(assumption.owner()), assumption.method());
        all = all.and(operands -> holds(method, assumption.argumentsAmong(operands)));
      }
    }
    return all;
  }

  private static boolean holds(Method assumption, @Nullable Object[] arguments) {
    try {
      return (Boolean) assumption.invoke(null, arguments);
    } catch (InvocationTargetException undefined) {
      return false;
    } catch (IllegalAccessException e) {
      throw new LinkageError("cannot call " + assumption, e);
    }
  }
}
