package dev.korat.engine.finitization;

import dev.korat.engine.analysis.MethodId;
import dev.korat.engine.analysis.Place;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.spec.Bounding;
import dev.korat.engine.spec.FinitizationException;
import dev.korat.engine.spec.Fit;
import dev.korat.engine.spec.Names;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what each parameter of a method or constructor may be given. */
final class Parameters {
  private Parameters() {}

  /** For a member with no contract, whose first parameter is the given operand. */
  static List<Site> sites(ResolvedType self, Executable member, int first) {
    int offset = member instanceof Method ? first : 1;
    List<Site> sites = new ArrayList<>();
    for (ResolvedType type : typesOf(self, member)) {
      Place place = new Place.OfParameter(MethodId.of(member), offset + sites.size());
      sites.add(
          new Site(
              "parameter " + (sites.size() + 1),
              type,
              place,
              false,
              false,
              Sharing.ARGUMENT,
              true,
              0));
    }
    return sites;
  }

  /** For a target, whose check method has its inputs as parameters. */
  static List<Site> sites(
      ResolvedType self, Executable member, TargetSpec target, MethodId check, Domains domains) {
    requireKnownNames(target, domains.declarations);
    Sharing sharing = Modifier.isPrivate(member.getModifiers()) ? Sharing.ANY : Sharing.ARGUMENT;
    List<Site> sites = new ArrayList<>();
    for (ResolvedType type : typesOf(self, member)) {
      int index = sites.size() + (target.hasReceiver() ? 1 : 0);
      TargetSpec.Input input = target.inputs().get(index);
      Place place = new Place.OfParameter(check, index);
      Site site =
          new Site(
              "parameter " + input.name(),
              type,
              place,
              input.nullable(),
              input.elementsNullable(),
              sharing,
              true,
              0);
      sites.add(site.declaredAs(declared(target, input.name(), type.raw(), domains)));
    }
    return sites;
  }

  private static List<ResolvedType> typesOf(ResolvedType self, Executable member) {
    return Makers.parameterTypes(member).stream()
        .map(type -> ResolvedType.of(type, bindings(self, member)))
        .toList();
  }

  /** What the member gives when it has such arguments. */
  static ResolvedType resultOf(ResolvedType self, Executable member) {
    return member instanceof Method method
        ? ResolvedType.of(method.getGenericReturnType(), bindings(self, member))
        : self;
  }

  private static Map<TypeVariable<?>, ResolvedType> bindings(ResolvedType self, Executable member) {
    return member instanceof Method factory
            && Modifier.isStatic(factory.getModifiers())
            && factory.getReturnType() == self.raw()
        ? self.bindingsFor(factory.getGenericReturnType())
        : self.as(member.getDeclaringClass()).arguments();
  }

  private static Stream<Bounding.Parameter> parametersOf(TargetSpec target, Bounding bounding) {
    return bounding.parameters().keySet().stream().filter(p -> p.method().equals(target.member()));
  }

  private static void requireKnownNames(TargetSpec target, Declarations declarations) {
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

  private static Declarations.@Nullable Declared declared(
      TargetSpec target, String name, Class<?> type, Domains domains) {
    Declarations declarations = domains.declarations;
    Function<Bounding, Optional<Bounding.Parameter>> key =
        bounding -> parametersOf(target, bounding).filter(p -> p.name().equals(name)).findFirst();
    Declarations.Declared declared =
        declarations.find(
            bounding -> key.apply(bounding).map(bounding.parameters()::get).orElse(null));
    Optional<String> problem =
        declared == null ? Optional.empty() : Fit.problem(declared.sample(), type, domains::load);
    if (problem.isPresent()) {
      throw FinitizationException.at(
          key.apply(declarations.sample()).orElseThrow().place(),
          "in parameter " + name + ", " + problem.get());
    }
    return declared;
  }
}
