package dev.korat.engine.finitization;

import dev.korat.engine.analysis.MethodId;
import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.analysis.Place;
import dev.korat.engine.analysis.Usage;
import dev.korat.engine.model.Api;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.Origins;
import dev.korat.engine.model.TargetSpec;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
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
  private Sequences sequences = Sequences.NONE;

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

  /** The same, where classes may be built through their API. */
  public Inference with(Sequences walks) {
    sequences = walks;
    return this;
  }

  /** The methods of a target: the one under test, its check and its assumptions. */
  public record Methods(Executable tested, Method check, List<Method> assumptions) {
    List<MethodId> entries() {
      return Stream.concat(Stream.of(check), assumptions.stream()).map(MethodId::of).toList();
    }
  }

  public Inferred infer(TargetSpec target, Methods methods) {
    return Inferred.of(draft(target, methods), declarations.name());
  }

  /** How the class is built of which a target has the invariants, and nothing else. */
  public Origins.Built wayOf(TargetSpec target) {
    Class<?> type = classes.apply(target.className());
    return new Ways(sequences, code, classes, target, null).choose(type, declarations.sample());
  }

  /**
   * The calls of a class.
   *
   * @param users methods that will be given its objects, whose constants count too
   */
  public Repertoire repertoire(ResolvedType type, List<MethodId> users) {
    Members members = membersOf(type.raw());
    List<Executable> callable =
        Stream.concat(members.statics().stream(), members.methods().stream()).toList();
    List<MethodId> entries = new ArrayList<>();
    for (Executable member : callable) {
      TargetSpec contract = members.contractOf(member);
      entries.add(MethodId.of(contract == null ? member : members.checkOf(contract)));
    }
    List<Loan> loans =
        members.isSpecified() ? Loan.of(type, callable, code, this::membersOf) : List.of();
    loans.forEach(loan -> entries.add(MethodId.of(loan.method())));
    entries.addAll(users);
    Source constructors =
        (domain, site, domains) ->
            !site.raw().isRecord() && Makers.addOwn(domain, site, membersOf(site.raw()), domains);
    Domains domains =
        new Domains(
            classes,
            code,
            fields,
            type.raw(),
            code.usage(entries, method -> false),
            code.usage(List.of(), method -> false),
            declarations,
            true);
    return new Repertoire(type, members, callable, loans, domains.from(constructors));
  }

  public Api api(String className) {
    return sequences.api(className);
  }

  private Members membersOf(Class<?> type) {
    return new Members(type, sequences.api(type.getName()), classes, code);
  }

  /** The one static method of this name in a contract class. */
  static Method staticMethod(Class<?> contract, String name) {
    return Stream.of(contract.getDeclaredMethods())
        .filter(method -> method.getName().equals(name))
        .findFirst()
        .orElseThrow(() -> new NoSuchMethodError(contract.getName() + "." + name));
  }

  /** The objects of one class, for predicates that take nothing else. */
  public Inferred structures(Class<?> type, List<Method> predicates, boolean forTests) {
    Usage usage = code.usage(predicates.stream().map(MethodId::of).toList(), method -> false);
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
    MethodId check = MethodId.of(methods.check());
    List<MethodId> assumptions = methods.assumptions().stream().map(MethodId::of).toList();
    List<MethodId> entries = methods.entries();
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
    Ways ways = new Ways(sequences, code, classes, target, methods);
    Roots roots =
        new Roots(inputs(target, methods.tested(), check, domains.from(ways)))
            .readInHashOrder(assumed.mayReadInHashOrder());
    Predicate<MethodId> underTest =
        m -> m.name().equals(target.name()) && m.descriptor().equals(target.descriptor());
    roots.builtBy(ways);
    Statics.add(roots, domains, code, code.usage(entries, underTest));
    Api api = sequences.api(target.className());
    if (!api.specified() && !api.contracts().isEmpty()) {
      Statics.noteUnvaried(roots, domains);
    }
    return roots;
  }

  private List<Domain> inputs(
      TargetSpec target, Executable method, MethodId check, Domains domains) {
    ResolvedType self = ResolvedType.of(classes.apply(target.className()));
    List<Domain> inputs = new ArrayList<>();
    if (target.hasReceiver()) {
      Place place = new Place.OfParameter(check, 0);
      inputs.add(
          receiver(
              new Site("the receiver", self, place, false, false, Sharing.ANY, true, 0), domains));
    }
    Parameters.sites(self, method, target, check, domains)
        .forEach(site -> inputs.add(domains.of(site)));
    while (inputs.size() < target.inputs().size()) {
      inputs.add(inputs.get(0));
    }
    return inputs;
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
}
