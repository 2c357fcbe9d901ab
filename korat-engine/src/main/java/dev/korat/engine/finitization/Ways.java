package dev.korat.engine.finitization;

import dev.korat.engine.analysis.MethodId;
import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.analysis.Place;
import dev.korat.engine.analysis.Usage;
import dev.korat.engine.model.Api;
import dev.korat.engine.model.Origins;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.Way;
import dev.korat.engine.spec.Bounding;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides for one target which classes are built through their API. Fields that nothing describes
 * would get values that no program can give them, and raise false alarms.
 */
final class Ways implements Source {
  private static final Pattern QUERIES =
      Pattern.compile("(is)?([Ee]mpty|[Ff]ull)|(has(Next|More)|can[A-Z]).*");
  private static final Pattern VALIDITY =
      Pattern.compile("(?i).*(valid|ok$|formed|inv|consistent|sane|legal).*");

  private final Sequences sequences;
  private final ModuleCode code;
  private final Function<String, Class<?>> classes;
  private final TargetSpec target;
  private final Inference.@Nullable Methods methods;
  private final Map<ResolvedType, Optional<States>> states = new LinkedHashMap<>();
  private final Map<Class<?>, Builder> builders = new HashMap<>();
  private final Map<Class<?>, Origins.Built> built = new LinkedHashMap<>();

  /**
   * The classes that are built field by field, and their nodes, which must then be built so too.
   */
  private final Set<Class<?>> byFields = new HashSet<>();

  Ways(
      Sequences sequences,
      ModuleCode code,
      Function<String, Class<?>> classes,
      TargetSpec target,
      Inference.@Nullable Methods methods) {
    this.sequences = sequences;
    this.code = code;
    this.classes = classes;
    this.target = target;
    this.methods = methods;
  }

  List<Origins.Built> built() {
    return List.copyOf(built.values());
  }

  List<States> states() {
    return states.values().stream().flatMap(Optional::stream).toList();
  }

  @Override
  public boolean fill(Domain domain, Site site, Domains domains) {
    Class<?> type = site.raw();
    boolean hidden =
        Modifier.isPrivate(type.getModifiers()) && !type.getName().equals(target.className());
    if (type.isRecord() || hidden || byFields.contains(type)) {
      return false;
    }
    if (!states.containsKey(site.type())) {
      states.put(site.type(), statesOf(site, domains.declarations));
    }
    States found = Objects.requireNonNull(states.get(site.type())).orElse(null);
    if (found != null) {
      domain.add(found);
      // These have the constants of this target, which the walk did not know of.
      found.repertoire().operations().stream()
          .filter(Operation::isMaker)
          .forEach(maker -> domain.addBoundary(maker.result()));
    }
    Builder builder = builders.get(type);
    if (builder != null) {
      builder.fill(domain, site, domains);
    }
    return found != null || builder != null;
  }

  private Optional<States> statesOf(Site site, Declarations declarations) {
    Class<?> type = site.raw();
    Origins.Built choice = choose(type, declarations.sample());
    if (choice.way() == Way.CALLS) {
      Sequences.Reachable reachable =
          sequences.reachable(site.type(), Objects.requireNonNull(methods).entries());
      Origins.Walked walked = reachable.listing().walked();
      Builder builder = Builder.of(type, code, this::membersOf).orElse(null);
      if (builder != null) {
        builders.put(type, builder);
      }
      if (reachable.listing().size() > 0) {
        built.putIfAbsent(
            type, new Origins.Built(type.getName(), Way.CALLS, choice.reason(), walked, null));
        return Optional.of(new States(reachable.repertoire(), reachable.listing()));
      }
      if (builder != null) {
        built.putIfAbsent(type, builder.describe(reachable.repertoire(), code));
        return Optional.empty();
      }
      String reason =
          Stream.concat(Stream.of(Sequences.NO_OBJECT), walked.leftOut().stream().limit(1))
              .collect(Collectors.joining("; "));
      if (isUnspecified(type)) {
        throw new UnbuildableException(site.cannotBuild(reason));
      }
      choice = fields(type, reason);
    }
    built.putIfAbsent(type, choice);
    byFields.addAll(new Representation(type, code).classes());
    if (!Modifier.isStatic(type.getModifiers()) && type.isMemberClass()) {
      byFields.addAll(new Representation(type.getEnclosingClass(), code).classes());
    }
    return Optional.empty();
  }

  private Members membersOf(Class<?> type) {
    return new Members(type, sequences.api(type.getName()), classes, code);
  }

  Origins.Built choose(Class<?> type, Bounding bounding) {
    Representation representation = new Representation(type, code);
    Way prescribed = sequences.way(type.getName());
    if (prescribed != null) {
      boolean unspecified = prescribed == Way.CALLS && isUnspecified(type);
      return new Origins.Built(
          type.getName(),
          prescribed,
          unspecified ? "it has no specification" : sequences.reason(type.getName()),
          null,
          null);
    }
    if (isBounded(representation.classes(), bounding)) {
      return fields(type, "its finitization gives values to its fields");
    }
    if (builders.values().stream().anyMatch(builder -> builder.type() == type)) {
      return new Origins.Built(type.getName(), Way.CALLS, "it is a builder", null, null);
    }
    Executable tested = methods == null ? null : methods.tested();
    if (tested != null
        && code.isPrivate(tested)
        && Stream.of(tested.getParameterTypes())
            .anyMatch(each -> each != type && representation.classes().contains(each))) {
      return fields(type, "the method is private, and takes its nodes");
    }
    List<Field> unread = unread(type, representation);
    if (unread.isEmpty() && type.isMemberClass() && Representation.isInner(type)) {
      // To build it field by field would be to build its outer object so.
      unread = unread(type.getEnclosingClass(), new Representation(type.getEnclosingClass(), code));
    }
    if (unread.isEmpty()) {
      return fields(type, "");
    }
    String field =
        unread.get(0).getDeclaringClass().getSimpleName() + "." + unread.get(0).getName();
    return new Origins.Built(
        type.getName(), Way.CALLS, "no invariant says what " + field + " may hold", null, null);
  }

  private static Origins.Built fields(Class<?> type, String reason) {
    return new Origins.Built(type.getName(), Way.FIELDS, reason, null, null);
  }

  private boolean isUnspecified(Class<?> type) {
    Api api = sequences.api(type.getName());
    return !api.specified() && !api.contracts().isEmpty();
  }

  private static boolean isBounded(Set<Class<?>> types, Bounding bounding) {
    return !bounding.groups().isEmpty()
        || types.stream()
            .anyMatch(type ->
                bounding.counts().containsKey(type.getName())
                    || ClassShape.fieldsOf(type).stream()
                        .map(Bounding::key)
                        .anyMatch(bounding.fields()::containsKey));
  }

  /**
   * A precondition stands in for an invariant only if each method that uses the field has one that
   * reads it. The other methods are not looked at unless that matters, as each edit of one would
   * then have this target searched again.
   */
  private List<Field> unread(Class<?> type, Representation representation) {
    Usage own = usage(target.assumptions().stream().filter(each -> !each.isPrecondition()));
    if (representation.unreadBy(own).isEmpty()) {
      return List.of();
    }
    Usage invariants =
        usage(
            representation.classes().stream()
                .flatMap(each ->
                    sequences.api(each.getName()).contracts().stream()
                        .filter(TargetSpec::hasReceiver))
                .flatMap(contract -> contract.assumptions().stream())
                .filter(each -> !each.isPrecondition() && each.inputs().equals(List.of(0))));
    Usage required = usage(target.assumptions().stream(), this::isQuery);
    return representation.unreadBy(own, invariants).stream()
        .filter(field ->
            !required.reads(Place.OfField.of(field))
                || isUsedUnguarded(Place.OfField.of(field), type))
        .toList();
  }

  private boolean isUsedUnguarded(Place.OfField field, Class<?> type) {
    return sequences.api(type.getName()).contracts().stream()
        .filter(other -> other.hasReceiver() && other.cases() > 0)
        .filter(other -> !usage(other.assumptions().stream(), this::isQuery).reads(field))
        .map(other ->
            new MethodId(
                other.declaringClass().replace('.', '/'), other.name(), other.descriptor()))
        .anyMatch(method -> code.usage(List.of(method), barred -> false).reads(field));
  }

  /**
   * A precondition that asks {@code size()}, {@code contains(key)} or {@code isOpen()} says when a
   * method may be called. Unlike {@code isSorted()}, which goes through the structure, it does not
   * say which structures there are.
   */
  private boolean isQuery(MethodId method) {
    boolean predicate =
        method.descriptor().equals("()Z")
            && !QUERIES.matcher(method.name()).matches()
            && (VALIDITY.matcher(method.name()).matches() || code.repeats(method));
    return !predicate
        && code.contains(method.owner().replace('/', '.'))
        && (code.accessOf(method) & (Modifier.PUBLIC | Modifier.STATIC)) == Modifier.PUBLIC;
  }

  private Usage usage(Stream<TargetSpec.Assumption> assumptions) {
    return usage(assumptions, method -> false);
  }

  /** To go through a structure in search of its parts says nothing about its links. */
  private Usage usage(Stream<TargetSpec.Assumption> assumptions, Predicate<MethodId> ignored) {
    List<MethodId> entries =
        assumptions
            .filter(each -> !each.isAboutParts())
            .map(each ->
                MethodId.of(Inference.staticMethod(classes.apply(each.owner()), each.method())))
            .distinct()
            .toList();
    return code.usage(entries, ignored);
  }
}
