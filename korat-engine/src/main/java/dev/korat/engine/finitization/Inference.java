package dev.korat.engine.finitization;

import dev.korat.engine.analysis.MethodId;
import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.analysis.Place;
import dev.korat.engine.analysis.Usage;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.spec.Bounding;
import dev.korat.engine.spec.FinitizationException;
import dev.korat.engine.spec.Fit;
import dev.korat.engine.spec.Names;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out a target's finitization from its types and from its code. */
public final class Inference {
  private final Function<String, Class<?>> classes;
  private final ModuleCode code;
  private final FieldSites fields;
  private final Declarations declarations;

  /** Takes the fields whose nullness the contracts decide, by {@code owner.name}. */
  public Inference(
      Function<String, Class<?>> classes,
      ModuleCode code,
      Function<String, Job.@Nullable FieldSpec> decided,
      Declarations declarations) {
    this.declarations = declarations;
    this.classes = classes;
    this.code = code;
    this.fields = new FieldSites(classes, code, decided);
  }

  /** The methods of a target: the one under test, its check and its assumptions. */
  public record Methods(Executable tested, Method check, List<Method> assumptions) {}

  public Inferred infer(TargetSpec target, Methods methods) {
    return Inferred.of(draft(target, methods), declarations.name());
  }

  /** The objects of one class, for predicates that take nothing else. */
  public Inferred structures(Class<?> type, List<Method> predicates, boolean forTests) {
    Usage usage = code.usage(predicates.stream().map(Inference::idOf).toList(), method -> false);
    Domains domains =
        new Domains(classes, code, fields, type, usage, usage, declarations, forTests);
    Site site =
        new Site(
            "the structure",
            ResolvedType.of(type),
            Place.Anonymous.OPAQUE,
            false,
            false,
            Sharing.ANY,
            true,
            0);
    return Inferred.of(
        new Roots(List.of(receiver(site, domains))).readInHashOrder(usage.mayReadInHashOrder()),
        declarations.name());
  }

  /** A target's inputs, with the slots that can have no values still in them. */
  public Roots draft(TargetSpec target, Methods methods) {
    MethodId check = idOf(methods.check());
    List<MethodId> assumptions = methods.assumptions().stream().map(Inference::idOf).toList();
    List<MethodId> entries = Stream.concat(Stream.of(check), assumptions.stream()).toList();
    Class<?> tested = classes.apply(target.className());
    Usage assumed = code.usage(assumptions, method -> false);
    for (int i = 0; i < assumptions.size(); i++) {
      assumed.pass(check, target.assumptions().get(i).inputs(), assumptions.get(i));
    }
    Domains domains =
        new Domains(
            classes,
            code,
            fields,
            tested,
            code.usage(entries, method -> false),
            assumed,
            declarations,
            true);
    Roots roots =
        new Roots(inputs(target, methods.tested(), check, domains))
            .readInHashOrder(assumed.mayReadInHashOrder());
    Predicate<MethodId> underTest =
        m -> m.name().equals(target.name()) && m.descriptor().equals(target.descriptor());
    Statics.add(roots, domains, code, code.usage(entries, underTest));
    return roots;
  }

  private List<Domain> inputs(
      TargetSpec target, Executable method, MethodId check, Domains domains) {
    ResolvedType self = ResolvedType.of(classes.apply(target.className()));
    Sharing sharing = Modifier.isPrivate(method.getModifiers()) ? Sharing.ANY : Sharing.ARGUMENT;
    List<Domain> inputs = new ArrayList<>();
    if (target.hasReceiver()) {
      Place place = new Place.OfParameter(check, 0);
      inputs.add(
          receiver(
              new Site("the receiver", self, place, false, false, Sharing.ANY, true, 0), domains));
    }
    requireKnownNames(target);
    var bound = self.as(method.getDeclaringClass()).arguments();
    for (Type parameter : Makers.parameterTypes(method)) {
      TargetSpec.Input input = target.inputs().get(inputs.size());
      ResolvedType type = ResolvedType.of(parameter, bound);
      Place place = new Place.OfParameter(check, inputs.size());
      String name = "parameter " + input.name();
      Site site =
          new Site(name, type, place, input.nullable(), input.elementsNullable(), sharing, true, 0);
      inputs.add(domains.of(site.declaredAs(declared(target, input.name(), type.raw()))));
    }
    while (inputs.size() < target.inputs().size()) {
      inputs.add(inputs.get(0));
    }
    return inputs;
  }

  private Stream<Bounding.Parameter> parametersOf(TargetSpec target, Bounding bounding) {
    return bounding.parameters().keySet().stream()
        .filter(p -> p.method().equals(target.name() + target.descriptor()));
  }

  private void requireKnownNames(TargetSpec target) {
    List<String> names =
        target.inputs().stream()
            .map(TargetSpec.Input::name)
            .filter(name -> !name.equals("this"))
            .toList();
    for (Bounding.Parameter parameter : parametersOf(target, declarations.sample()).toList()) {
      if (!names.contains(parameter.name())) {
        throw FinitizationException.at(
            parameter.place(), Names.unknown("parameter", parameter.name(), names.stream()));
      }
    }
  }

  private Declarations.@Nullable Declared declared(TargetSpec target, String name, Class<?> type) {
    Function<Bounding, Optional<Bounding.Parameter>> key =
        bounding -> parametersOf(target, bounding).filter(p -> p.name().equals(name)).findFirst();
    Declarations.Declared declared =
        declarations.find(
            bounding -> key.apply(bounding).map(bounding.parameters()::get).orElse(null));
    Optional<String> problem =
        declared == null ? Optional.empty() : Fit.problem(declared.sample(), type, classes);
    if (problem.isPresent()) {
      throw FinitizationException.at(
          key.apply(declarations.sample()).orElseThrow().place(),
          "in parameter " + name + ", " + problem.get());
    }
    return declared;
  }

  /** A subclass that can have instances is a target of its own. */
  private static Domain receiver(Site site, Domains domains) {
    Domain domain = new Domain(site.name());
    if (!domains.declarations.sample().groups().isEmpty()) {
      domains.groups.add(domain, site, 0);
      return domain;
    }
    if (Modifier.isAbstract(site.raw().getModifiers())
        || domains.declarations.sample().types().containsKey(site.raw().getName())) {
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
