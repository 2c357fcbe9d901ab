package dev.korat.engine.worker;

import dev.korat.engine.explore.Enumerator;
import dev.korat.engine.finitization.Declarations;
import dev.korat.engine.finitization.Inference;
import dev.korat.engine.finitization.Inferred;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Enumeration;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.search.Validity;
import dev.korat.engine.spec.FinitizationException;
import dev.korat.engine.spec.Names;
import dev.korat.engine.spec.ValueSet;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A query, with its predicate and its bounds found.
 *
 * @param predicate as a report names it
 */
record OpenQuery(String predicate, int scope, Enumerator enumerator) {
  private static final int DEFAULT_SCOPE = 3;

  /** What becomes of the structures. */
  enum Use {
    COUNT,
    PRINT,
    BUILD
  }

  static OpenQuery open(
      Loaded code, Sandbox sandbox, Enumeration.Query query, Declarations bounds, Use use) {
    Class<?> type = sandbox.type(query.className());
    boolean jml =
        query.predicate() == null
            && !query.invariants().isEmpty()
            && bounds.sample().groups().isEmpty();
    List<TargetSpec.Assumption> assumptions =
        jml ? query.invariants() : List.of(predicateOf(type, query.predicate()));
    Inference inference =
        jml ? code.inference(sandbox, bounds) : code.inferenceForPredicate(sandbox, bounds);
    Inferred inferred =
        inference.structures(
            type, assumptions.stream().map(sandbox::method).toList(), use == Use.BUILD);
    Validity validity =
        code.validity(sandbox, sandbox.link(assumptions, null), assumptions, inferred);
    int scope =
        query.scope() != null
            ? query.scope()
            : Stream.concat(query.arguments().stream(), bounds.sample().counts().values().stream())
                .max(Integer::compare)
                .orElse(DEFAULT_SCOPE);
    if (scope < 0 || scope > ValueSet.MAX_LENGTH) {
      throw FinitizationException.at(
          type.getName(), "the scope must be from 0 to " + ValueSet.MAX_LENGTH + ".");
    }
    Enumerator enumerator =
        new Enumerator(inferred, validity, sandbox.monitor(), scope, use != Use.COUNT);
    return new OpenQuery(jml ? "invariant" : assumptions.get(0).description(), scope, enumerator);
  }

  private static TargetSpec.Assumption predicateOf(Class<?> type, @Nullable String name) {
    List<Method> predicates =
        Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
            .flatMap(c -> Stream.of(c.getDeclaredMethods()))
            .filter(m -> m.getReturnType() == boolean.class && !m.isSynthetic())
            .filter(m ->
                Modifier.isStatic(m.getModifiers())
                    ? m.getParameterCount() == 1 && m.getParameterTypes()[0].isAssignableFrom(type)
                    : m.getParameterCount() == 0)
            .toList();
    Method method =
        predicates.stream()
            .filter(m ->
                name == null ? m.getName().equalsIgnoreCase("repOK") : m.getName().equals(name))
            .findFirst()
            .orElseThrow(() ->
                FinitizationException.at(
                    type.getName(),
                    Names.unknown(
                        "predicate",
                        name == null ? "repOK" : name,
                        predicates.stream().map(Method::getName))));
    return new TargetSpec.Assumption(
        method.getDeclaringClass().getName(),
        method.getName(),
        List.of(0),
        method.getName() + "()",
        false);
  }
}
