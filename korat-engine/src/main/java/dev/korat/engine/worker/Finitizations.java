package dev.korat.engine.worker;

import dev.korat.engine.finitization.Declarations;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Enumeration;
import dev.korat.engine.spec.Bounding;
import dev.korat.engine.spec.Declaration;
import dev.korat.engine.spec.FinitizationException;
import dev.korat.engine.spec.Names;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the method that holds a class's finitization, and calls it in a sandbox. */
final class Finitizations {
  private static final String FLUENT = "dev.korat.Finitization";
  private static final String CLASSIC = "korat.finitization.IFinitization";

  /** A domain that is still empty at this scope is a mistake. */
  private static final int SAMPLE_SCOPE = 8;

  /** The methods in the finitization classes, by the class that each bounds. */
  private final Map<String, List<Method>> written = new HashMap<>();

  Finitizations(Sandbox sandbox, List<String> classes) {
    for (String name : classes) {
      for (Method method :
          methodsOf(sandbox.type(name))
              .filter(m -> !Modifier.isPrivate(m.getModifiers()))
              .toList()) {
        if (method.getReturnType().getName().equals(FLUENT)) {
          written.computeIfAbsent(subjectOf(method), key -> new ArrayList<>()).add(method);
        }
      }
    }
  }

  private static String subjectOf(Method method) {
    String type = method.getGenericReturnType().getTypeName();
    String subject = type.replaceAll("^[^<]*<(\\? extends )?|[<>].*", "");
    if (subject.equals(FLUENT) || subject.equals("?") || method.getParameterCount() > 1) {
      throw FinitizationException.at(
          nameOf(method), "declare it as 'static Finitization<TheClass> name(int scope)'.");
    }
    return subject;
  }

  private static Stream<Method> methodsOf(Class<?> type) {
    return Stream.of(type.getDeclaredMethods())
        .filter(m -> Modifier.isStatic(m.getModifiers()) && !m.isSynthetic())
        .filter(m -> List.of(FLUENT, CLASSIC).contains(m.getReturnType().getName()))
        .filter(m -> Stream.of(m.getParameterTypes()).allMatch(parameter -> parameter == int.class))
        .sorted(Comparator.comparing(Method::toString));
  }

  /** The finitization that tests of the class use, as a function of the scope. */
  Declarations forTests(Sandbox sandbox, String className, @Nullable Integer scope) {
    Method method =
        writtenFor(sandbox, className).or(() -> classic(sandbox.type(className), 1)).orElse(null);
    if (method == null) {
      return Declarations.NONE;
    }
    int sample = scope == null ? SAMPLE_SCOPE : scope;
    return new Declarations(
        at ->
            call(
                sandbox, method, Collections.nCopies(method.getParameterCount(), at), at != sample),
        sample,
        nameOf(method));
  }

  /** The finitization that a query names or implies, with its arguments fixed. */
  Declarations forQuery(Sandbox sandbox, Enumeration.Query query) {
    Class<?> type = sandbox.type(query.className());
    List<Integer> given = query.arguments();
    String name = query.finitization();
    Optional<Method> found;
    if (name != null) {
      found = Optional.of(named(sandbox, type, name, given.size()));
    } else if (given.isEmpty() && query.scope() != null) {
      found = writtenFor(sandbox, type.getName());
    } else {
      found =
          Optional.of(
              classic(type, given.size())
                  .or(() -> writtenFor(sandbox, type.getName()))
                  .orElseGet(
                      () -> named(sandbox, type, "fin" + type.getSimpleName(), given.size())));
    }
    if (found.isEmpty()) {
      return Declarations.NONE;
    }
    Method method = found.get();
    List<Integer> arguments =
        given.isEmpty() && query.scope() != null
            ? Collections.nCopies(method.getParameterCount(), query.scope())
            : given;
    if (arguments.size() != method.getParameterCount()) {
      throw FinitizationException.at(
          nameOf(method),
          "it takes "
              + method.getParameterCount()
              + " arguments, and "
              + given.size()
              + " were given.");
    }
    Bounding bounding = call(sandbox, method, arguments, false);
    return new Declarations(scope -> bounding, 0, nameOf(method));
  }

  private Optional<Method> writtenFor(Sandbox sandbox, String className) {
    List<Method> methods = written.getOrDefault(className, List.of());
    if (methods.size() > 1) {
      throw FinitizationException.at(
          nameOf(methods.get(1)),
          nameOf(methods.get(0)) + " bounds the same class. Keep one, or make the other private.");
    }
    return methods.stream()
        .findFirst()
        .map(m ->
            sandbox.method(m.getDeclaringClass().getName(), m.getName(), m.getParameterCount()));
  }

  private static Optional<Method> classic(Class<?> type, int arguments) {
    return methodsOf(type)
        .filter(m ->
            m.getName().equals("fin" + type.getSimpleName()) && m.getParameterCount() == arguments)
        .findFirst();
  }

  private static Method named(Sandbox sandbox, Class<?> subject, String name, int arguments) {
    int hash = name.indexOf('#');
    Class<?> owner = hash < 0 ? subject : sandbox.type(name.substring(0, hash));
    String simple = name.substring(hash + 1);
    return methodsOf(owner)
        .filter(method -> method.getName().equals(simple))
        .min(Comparator.comparingInt(method -> Math.abs(method.getParameterCount() - arguments)))
        .orElseThrow(() ->
            FinitizationException.at(
                owner.getName(),
                Names.unknown(
                        "static finitization method", simple, methodsOf(owner).map(Method::getName))
                    + " Without one, give a scope and no arguments."));
  }

  /**
   * A method written for exact sizes may well fail on others, such as 0; it has no inputs there.
   */
  private static Bounding call(
      Sandbox sandbox, Method method, List<Integer> arguments, boolean mayFail) {
    sandbox.monitor().enterInitializer();
    try {
      method.setAccessible(true);
      return ((Declaration) method.invoke(null, arguments.toArray())).bounding();
    } catch (ReflectiveOperationException e) {
      if (e.getCause() instanceof FinitizationException mistake) {
        throw mistake;
      }
      throw mayFail
          ? FinitizationException.empty(nameOf(method))
          : FinitizationException.at(
              nameOf(method), "it failed on " + arguments + " with " + e.getCause());
    } finally {
      sandbox.monitor().leaveInitializer();
    }
  }

  private static String nameOf(Method method) {
    return method.getDeclaringClass().getSimpleName() + "." + method.getName();
  }
}
