package dev.korat.engine.finitization;

import dev.korat.engine.analysis.MethodId;
import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.analysis.Place;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.spec.Names;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The calls that build and change the objects of one class, in one sandbox. */
public final class Repertoire {
  private final ResolvedType type;
  private final Members members;
  private final Domains domains;
  private final Gaps gaps;
  private final Map<String, Operation> operations = new LinkedHashMap<>();
  private final Map<String, Operation> asides = new LinkedHashMap<>();
  private final Map<String, Class<?>> lenders = new HashMap<>();
  private final Set<String> leftOut = new LinkedHashSet<>();
  private final Set<Place.OfField> data = new HashSet<>();
  private final Map<InTurn.Gives, InTurn> links = new EnumMap<>(InTurn.Gives.class);
  private final List<Constant> constants;
  private final Set<Class<?>> kept;

  /** The domains make every argument without reflection, and know what all the members do. */
  Repertoire(
      ResolvedType type,
      Members members,
      List<Executable> callable,
      List<Loan> loans,
      Domains domains) {
    this.type = type;
    this.members = members;
    this.domains = domains;
    this.gaps = new Gaps(type.raw(), domains.usage().module());
    Set<Class<?>> returned = callable.stream().map(Makers::resultOf).collect(Collectors.toSet());
    for (Executable member : callable) {
      try {
        add(member, returned);
      } catch (UnbuildableException e) {
        leaveOut(member, e.getMessage());
      }
    }
    loans.forEach(this::addAside);
    leftOut.addAll(gaps.besides(operations.values(), members, loans));
    boolean made = operations.values().stream().anyMatch(Operation::isMaker);
    this.constants = made ? List.of() : Constant.ofFields(Makers.constantsOf(type.raw()));
    this.kept = Statics.changed(domains);
    Statics.written(domains)
        .forEach(field ->
            leftOut.add(
                field.getName()
                    + ": calls change this static field, and sequences do not vary it"));
    if (!constants.isEmpty()) {
      kept.add(type.raw());
    }
  }

  /** Notes that the states which a member leads to are missing, if it can lead to any. */
  public void leaveOut(Executable member, @Nullable String reason) {
    if (gaps.mayGiveState(member)) {
      leftOut.add(Names.signature(member) + ": " + reason);
    }
  }

  private void add(Executable member, Set<Class<?>> returned) {
    TargetSpec contract = members.contractOf(member);
    int first = member instanceof Method && !Modifier.isStatic(member.getModifiers()) ? 1 : 0;
    if (contract != null && contract.inputs().size() > first + member.getParameterCount()) {
      return; // It compares several objects, and changes none.
    }
    List<Site> sites =
        contract == null
            ? Parameters.sites(type, member, first)
            : Parameters.sites(
                type, member, contract, MethodId.of(members.checkOf(contract)), domains);
    List<ResolvedType> types = new ArrayList<>(Collections.nCopies(first, type));
    List<Domain> operands = new ArrayList<>(Collections.nCopies(first, new Domain("the receiver")));
    for (Site site : sites) {
      types.add(site.type());
      operands.add(domainOf(site, returned));
    }
    int self = types.stream().map(ResolvedType::raw).toList().indexOf(type.raw());
    ResolvedType gives = Parameters.resultOf(type, member);
    if (!(self < 0 ? gives : types.get(self)).admits(type)) {
      return; // It is about objects with other type arguments.
    }
    sites.stream()
        .filter(site -> site.raw() != type.raw())
        .forEach(site -> data.addAll(domains.usage().fieldsFedBy(site.place())));
    Method check = contract != null && members.isSpecified() ? members.checkOf(contract) : null;
    Function<Boolean, Recipe> recipes = recipes(member, members.gate(member, self), operands);
    String key = Names.key(member);
    operations.put(
        key,
        new Operation(
            key,
            member,
            types,
            gives,
            self,
            check,
            contract != null && check == null,
            recipes.apply(false),
            recipes.apply(true),
            recipes.apply(false).throwing()));
  }

  private void addAside(Loan loan) {
    List<ResolvedType> types = new ArrayList<>(List.of(loan.lentAs()));
    List<Domain> operands = new ArrayList<>(List.of(new Domain("the receiver")));
    try {
      for (Site site : Parameters.sites(loan.lentAs(), loan.declared(), 1)) {
        types.add(site.type());
        operands.add(domainOf(site, Set.of()));
      }
    } catch (UnbuildableException e) {
      return; // No scope has these calls, so none is the poorer.
    }
    Recipe call =
        recipes(loan.declared(), loan.members().gate(loan.method(), 0), operands).apply(false);
    String key =
        loan.type().getName() + " as " + loan.lentAs().name() + "." + Names.key(loan.method());
    lenders.put(key, loan.type());
    asides.put(
        key,
        new Operation(
            key,
            loan.declared(),
            types,
            ResolvedType.of(void.class),
            Operation.ASIDE,
            null,
            false,
            call,
            call,
            call));
  }

  /** Makes a recipe of the call, for its result or only for what it does. */
  private static Function<Boolean, Recipe> recipes(
      Executable member, Predicate<@Nullable Object[]> gate, List<Domain> operands) {
    return forResult -> {
      Recipe recipe = Recipe.guarded(member, gate, forResult);
      operands.forEach(recipe::with);
      return recipe;
    };
  }

  /** The sequences themselves give the objects of the class, and those that its methods return. */
  private Domain domainOf(Site site, Set<Class<?>> returned) {
    if (site.raw() != type.raw() && !(returned.contains(site.raw()) && isOwnNode(site.raw()))) {
      Domain domain = domains.of(site);
      try {
        Inferred.of(new Roots(List.of(domain)), "");
        return domain;
      } catch (UnbuildableException e) {
        if (!returned.contains(site.raw())
            || !domains.usage().module().contains(site.raw().getName())) {
          throw e;
        }
      }
    }
    Domain none = new Domain(site.name());
    return site.nullable() ? none.allowNull() : none;
  }

  /** Callers are not meant to make such objects themselves. */
  private boolean isOwnNode(Class<?> other) {
    ModuleCode code = domains.usage().module();
    return new Representation(type.raw(), code).classes().contains(other)
        && Stream.of(other.getDeclaredConstructors())
            .noneMatch(each -> Modifier.isPublic(code.accessOf(MethodId.of(each))));
  }

  /** Whether an operand can be nothing but the result of an earlier call. */
  public boolean needsResults(Operation operation) {
    return IntStream.range(0, operation.types().size())
        .filter(i -> !operation.types().get(i).raw().isAssignableFrom(type.raw()))
        .mapToObj(operation::domain)
        .anyMatch(domain ->
            domain.shapes().isEmpty()
                && domain.constants(Extent.of(1)).stream().allMatch(Constant.NULL::equals));
  }

  /** The numbers up to a limit that the code compares its counters and lengths with. */
  public List<Integer> thresholds(int limit) {
    List<Object> constants =
        ClassShape.fieldsOf(type.raw()).stream()
            .map(Place.OfField::of)
            .flatMap(field -> Stream.of(field, new Place.Length(field)))
            .flatMap(place -> domains.usage().constants(place).stream())
            .toList();
    return Boundaries.numbers(constants)
        .map(Number::intValue)
        .filter(number -> number > 4 && number <= limit)
        .toList();
  }

  Class<?> load(String name) {
    return domains.load(name);
  }

  public ResolvedType type() {
    return type;
  }

  public List<Operation> operations() {
    return List.copyOf(operations.values());
  }

  /** The methods of the objects that it hands out. */
  public List<Operation> asides() {
    return List.copyOf(asides.values());
  }

  /** The class of the objects that one of those methods is called on. */
  public Class<?> receiverOf(Operation aside) {
    return Objects.requireNonNull(lenders.get(aside.key()));
  }

  /** Whether some of its members have contracts of the user's. */
  public boolean isSpecified() {
    return members.isSpecified();
  }

  public @Nullable Operation operation(String key) {
    return operations.getOrDefault(key, asides.get(key));
  }

  /** Where sequences start if no constructor or factory can. */
  public List<Constant> constants() {
    return constants;
  }

  /** A sentence on each member that may lead to states which sequences do not reach. */
  public List<String> leftOut() {
    return List.copyOf(leftOut);
  }

  /** The classes whose static state the calls may change. */
  public Set<Class<?>> keptClasses() {
    return kept;
  }

  boolean uses(Place.OfField staticField) {
    return domains.usage().staticsRead().contains(staticField)
        || domains.usage().staticsWritten().contains(staticField);
  }

  /** Whether the field gets its values from arguments, unlike a size or a colour. */
  public boolean holdsData(Field field) {
    return data.contains(Place.OfField.of(field));
  }

  InTurn link(InTurn.Gives gives) {
    return links.computeIfAbsent(gives, InTurn::new);
  }

  public Part link(InTurn.Gives gives, Choice sequence, Choice call) {
    Part link = new Part(link(gives));
    link.slots().addAll(List.of(sequence, call));
    return link;
  }
}
