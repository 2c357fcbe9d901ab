package dev.korat.engine.finitization;

import dev.korat.engine.analysis.MethodId;
import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.analysis.Place;
import dev.korat.engine.analysis.Usage;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.TargetSpec;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Works out a target's finitization from its types and from its code. */
public final class Inference {
  private final Function<String, Class<?>> classes;
  private final ModuleCode code;
  private final FieldSites fields;

  /** Takes the fields whose nullness the contracts decide, by {@code owner.name}. */
  public Inference(
      Function<String, Class<?>> classes, ModuleCode code, Map<String, Job.FieldSpec> decided) {
    this.classes = classes;
    this.code = code;
    this.fields = new FieldSites(classes, code, decided);
  }

  /** The methods of a target: the one under test, its check and its assumptions. */
  public record Methods(Executable tested, Method check, List<Method> assumptions) {}

  public Finitization infer(TargetSpec target, Methods methods) {
    MethodId check = idOf(methods.check());
    List<MethodId> assumptions = methods.assumptions().stream().map(Inference::idOf).toList();
    List<MethodId> entries = Stream.concat(Stream.of(check), assumptions.stream()).toList();
    Class<?> tested = classes.apply(target.className());
    Usage assumed = code.usage(assumptions, method -> false);
    for (int i = 0; i < assumptions.size(); i++) {
      assumed.pass(check, target.assumptions().get(i).inputs(), assumptions.get(i));
    }
    Domains domains =
        new Domains(classes, code, fields, tested, code.usage(entries, method -> false), assumed);
    Roots roots = new Roots(inputs(target, methods.tested(), check, domains));
    Predicate<MethodId> underTest =
        m -> m.name().equals(target.name()) && m.descriptor().equals(target.descriptor());
    Statics.add(roots, domains, code, code.usage(entries, underTest));
    return Finitization.of(roots);
  }

  private List<Domain> inputs(
      TargetSpec target, Executable method, MethodId check, Domains domains) {
    ResolvedType self = ResolvedType.of(classes.apply(target.className()));
    Sharing sharing = Modifier.isPrivate(method.getModifiers()) ? Sharing.ANY : Sharing.ARGUMENT;
    List<Domain> inputs = new ArrayList<>();
    if (target.inputs().size() > method.getParameterCount()) {
      Place place = new Place.OfParameter(check, 0);
      inputs.add(
          receiver(
              new Site("the receiver", self, place, false, false, Sharing.ANY, true, 0), domains));
    }
    var bound = self.as(method.getDeclaringClass()).arguments();
    for (Type parameter : Makers.parameterTypes(method)) {
      TargetSpec.Input input = target.inputs().get(inputs.size());
      ResolvedType type = ResolvedType.of(parameter, bound);
      Place place = new Place.OfParameter(check, inputs.size());
      String name = "parameter " + input.name();
      inputs.add(
          domains.of(
              new Site(
                  name,
                  type,
                  place,
                  input.nullable(),
                  input.elementsNullable(),
                  sharing,
                  true,
                  0)));
    }
    return inputs;
  }

  /** A subclass that can have instances is a target of its own. */
  private static Domain receiver(Site site, Domains domains) {
    Domain domain = new Domain(site.name());
    if (Modifier.isAbstract(site.raw().getModifiers())) {
      domains.fill(domain, site);
    } else {
      domains.addExactly(domain, site);
    }
    for (Shape shape : domain.shapes()) {
      if (shape instanceof ClassShape objects) {
        objects.requireOne();
      }
    }
    return domain;
  }

  private static MethodId idOf(Method method) {
    String owner = method.getDeclaringClass().getName().replace('.', '/');
    return new MethodId(
        owner, method.getName(), org.objectweb.asm.Type.getMethodDescriptor(method));
  }
}
