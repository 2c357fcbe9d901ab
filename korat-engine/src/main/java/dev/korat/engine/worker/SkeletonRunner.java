package dev.korat.engine.worker;

import dev.korat.engine.explore.Exploration;
import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Declarations;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.finitization.Inference;
import dev.korat.engine.finitization.Inferred;
import dev.korat.engine.finitization.Recipe;
import dev.korat.engine.finitization.Roots;
import dev.korat.engine.finitization.Scalar;
import dev.korat.engine.finitization.Shape;
import dev.korat.engine.finitization.States;
import dev.korat.engine.hook.Tracked;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.Skeleton;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.spec.Names;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Spells out the inferred finitizations of a class's targets as calls of the public API. */
final class SkeletonRunner {
  private static final String NUMBERS = "Values.range(lowest, scope).andBoundaries()";
  private static final String LENGTHS = "Values.range(0, scope).andBoundaries()";

  private final Set<Skeleton.Call> objects = new LinkedHashSet<>();
  private final Set<Skeleton.Call> fields = new LinkedHashSet<>();
  private final Set<Skeleton.Call> parameters = new LinkedHashSet<>();

  private SkeletonRunner() {}

  static Skeleton.Result run(Skeleton request, Loaded code) {
    SkeletonRunner runner = new SkeletonRunner();
    boolean generic = false;
    for (TargetSpec target : request.job().targets()) {
      Sandbox sandbox = code.newSandbox();
      Inference.Methods methods = Exploration.methodsOf(target, sandbox);
      Class<?> subject = sandbox.type(target.className());
      generic = subject.getTypeParameters().length > 0;
      runner.add(
          target,
          methods.tested(),
          code.inference(sandbox, Declarations.NONE)
              .with(Walker.of(code, sandbox, new Bounds(1, 0, 0), question -> {}))
              .draft(target, methods),
          subject);
    }
    return new Skeleton.Result(
        Stream.of(runner.objects, runner.fields, runner.parameters).flatMap(Set::stream).toList(),
        generic);
  }

  private void add(TargetSpec target, Executable method, Roots roots, Class<?> subject) {
    Inferred.domainsOf(roots).stream()
        .flatMap(domain -> domain.shapes().stream())
        .forEach(shape -> add(shape, subject));
    int first = target.hasReceiver() ? 1 : 0;
    boolean overloaded = !Names.isUnique(subject, method);
    String name = Names.signature(method).replaceAll(overloaded ? "" : "\\(.*", "");
    for (int i = first; i < first + method.getParameterCount(); i++) {
      String values = valuesOf(roots.domain(i), method.getParameterTypes()[i - first]);
      parameters.add(
          new Skeleton.Call(
              "parameter", null, List.of(name, target.inputs().get(i).name()), values));
    }
  }

  private void add(Shape shape, Class<?> subject) {
    if (shape instanceof ClassShape instances) {
      objects.add(call("objects", instances.type(), List.of(), "scope", subject));
      for (int i = 0; i < shape.domains().size(); i++) {
        Field field = instances.field(i);
        if (!field.isSynthetic() && !shape.domain(i).isIntact()) {
          addField(
              field.getDeclaringClass(),
              field.getName(),
              valuesOf(shape.domain(i), field.getType()),
              subject);
        }
      }
    } else if (shape instanceof Recipe recipe
        && recipe.maker() instanceof Constructor<?> maker
        && maker.getDeclaringClass().isRecord()) {
      RecordComponent[] components = maker.getDeclaringClass().getRecordComponents();
      for (int i = 0; i < components.length && components.length == shape.domains().size(); i++) {
        addField(
            maker.getDeclaringClass(),
            components[i].getName(),
            valuesOf(shape.domain(i), components[i].getType()),
            subject);
      }
    }
  }

  private void addField(Class<?> owner, String name, String values, Class<?> subject) {
    fields.add(
        owner == subject
            ? new Skeleton.Call("field", null, List.of(name), values)
            : call("field", owner, List.of(name), values, subject));
  }

  /** Names the class by a literal if the subject's package can, and else in the first string. */
  private static Skeleton.Call call(
      String method, Class<?> type, List<String> names, String last, Class<?> subject) {
    boolean local = type.getPackageName().equals(subject.getPackageName());
    boolean nameable =
        Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getEnclosingClass)
            .allMatch(c ->
                c == subject
                    || (c.isMemberClass()
                        && (local
                            ? !Modifier.isPrivate(c.getModifiers())
                            : Modifier.isPublic(c.getModifiers()))));
    if (nameable) {
      return new Skeleton.Call(method, type.getName(), names, last);
    }
    String name =
        type.getEnclosingClass() == subject || (local && !type.isMemberClass())
            ? type.getSimpleName()
            : type.getName();
    return new Skeleton.Call(
        method,
        null,
        List.of(String.join(".", Stream.concat(Stream.of(name), names.stream()).toList())),
        last);
  }

  private static String valuesOf(Domain domain, Class<?> erased) {
    Scalar scalar = Scalar.of(erased);
    List<Shape> shapes = domain.shapes();
    String values;
    if (scalar != null && scalar.isIntegral() && scalar != Scalar.CHAR) {
      values = NUMBERS;
    } else if (erased.isArray() && shapes.size() == 1) {
      values =
          "Values.sequences("
              + LENGTHS
              + ", "
              + valuesOf(shapes.get(0).domain(0), erased.getComponentType())
              + ")";
    } else if (Collection.class.isAssignableFrom(erased)
        && shapes.size() == 1
        && shapes.get(0).isSequence()) {
      values = "Values.lengths(" + LENGTHS + ")";
    } else if (Tracked.class.isAssignableFrom(erased)
        && shapes.stream().noneMatch(States.class::isInstance)) {
      values = "Values.objects()";
    } else {
      return "Values.inferred()";
    }
    return domain.isNullable() ? values + ".orNull()" : values;
  }
}
