package dev.korat.engine.finitization;

import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.analysis.Place;
import dev.korat.engine.analysis.Usage;
import dev.korat.engine.hook.Tracked;
import dev.korat.engine.spec.ValueSet;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gives each site of one target the domain that its type and the code call for. */
final class Domains {
  final FieldSites fields;

  private record ArrayKey(ResolvedType type, boolean nullableCells, ValueSet cells) {}

  private final Function<String, Class<?>> classes;
  private final ModuleCode code;
  private final Usage usage;
  private final Usage assumptions;
  private final Class<?> tested;
  private final Containers containers = new Containers(this);
  private final Map<ArrayKey, ArrayShape> arrays = new HashMap<>();
  private Source source = Source.FIELDS_ONLY;
  final ModuleTypes moduleTypes;
  final Declarations declarations;
  final Groups groups;

  /** Takes what all of the target's code does with its values, and what its assumptions do. */
  Domains(
      Function<String, Class<?>> classes,
      ModuleCode code,
      FieldSites fields,
      Class<?> tested,
      Usage usage,
      Usage assumptions,
      Declarations declarations,
      boolean forTests) {
    this.declarations = declarations;
    this.groups = new Groups(this, declarations, forTests);
    this.classes = classes;
    this.code = code;
    this.tested = tested;
    this.fields = fields;
    this.usage = usage;
    this.assumptions = assumptions;
    this.moduleTypes = new ModuleTypes(this, fields);
  }

  /** Says where the objects of the module's classes come from. */
  Domains from(Source objects) {
    source = objects;
    return this;
  }

  Usage usage() {
    return usage;
  }

  Class<?> load(String name) {
    return classes.apply(name);
  }

  Domain of(Site site) {
    Domain domain = new Domain(site.name());
    fill(domain, site);
    return domain;
  }

  void fill(Domain domain, Site given) {
    Declarations.Declared declared = given.declared();
    ValueSet said = declared == null ? ValueSet.INFERRED : declared.sample();
    boolean nullable = Objects.requireNonNullElse(said.nullable(), given.nullable());
    Site site = given;
    Declarations.Declared ofType =
        declarations.find(bounding -> bounding.types().get(given.raw().getName()));
    if (ofType != null && said.inferred() && said.lengths() == null) {
      declared = ofType;
      site = given.declaredAs(ofType);
      nullable |= Boolean.TRUE.equals(ofType.sample().nullable());
    }
    domain.share(declarations.sample().groups().isEmpty() ? site.sharing() : Sharing.ANY);
    if (!site.raw().isPrimitive()) {
      domain.markBoxed();
      if (nullable) {
        domain.allowNull();
      }
    }
    Declarations.Declared lengths = declared == null ? null : declared.part(ValueSet::lengths);
    if (lengths != null) {
      DeclaredValues.fixLengths(domain, lengths);
    }
    if (declared != null && !declared.sample().inferred()) {
      DeclaredValues.add(domain, site, declared, this);
    } else if (site.raw().isAssignableFrom(Integer.class) && site.raw() != Integer.class) {
      addAnything(domain, site);
    } else {
      addValues(domain, site);
    }
  }

  private void addValues(Domain domain, Site site) {
    Class<?> raw = site.raw();
    Scalar scalar = Scalar.of(raw);
    ResolvedType component = site.type().component();
    if (scalar != null) {
      domain.addScalar(scalar);
    } else if (raw == String.class || raw == CharSequence.class) {
      domain.add(site.argument() ? Strings::all : Strings::few);
      if (site.argument()) {
        // Literals are interned, which would hide a comparison with ==.
        Domain texts = of(site.ingredient(ResolvedType.of(String.class)));
        domain.addBoundary(
            Recipe.calling(JdkTypes.constructor(String.class, String.class)).with(texts));
      }
    } else if (component != null) {
      domain.add(arrayShape(site, component));
    } else if (raw == Void.class) {
      domain.allowNull();
    } else if (raw == Class.class) {
      domain.add(List.of(Constant.of(site.type().argument(0).raw())));
    } else if (!raw.getName().startsWith("java") || !addFromJdk(domain, site)) {
      addImplementations(domain, site);
    }
    addConstants(domain, site);
  }

  private boolean addFromJdk(Domain domain, Site site) {
    return !site.raw().isEnum()
        && (containers.fill(domain, site)
            || Functions.fill(domain, site, this)
            || JdkTypes.fill(domain, site, this));
  }

  /** Gives a domain the constants that the values of a site meet. A domain may serve many sites. */
  void addConstants(Domain domain, Site site) {
    Scalar scalar = Scalar.of(site.raw());
    Place place = site.place();
    Place length = new Place.Length(place);
    if (scalar != null) {
      domain.addBoundaries(() -> Boundaries.of(scalar, usage.constants(place)));
    } else if (site.raw() == String.class || site.raw() == CharSequence.class) {
      domain.addBoundaries(
          () -> Boundaries.strings(usage.constants(place), usage.constants(length)));
    } else if (site.type().isContainer()) {
      domain.addBoundaryLengths(() -> Boundaries.lengths(usage.constants(length)));
    }
    if (assumptions.isEquated(scalar != null ? place : length)) {
      domain.markDerived();
    }
  }

  /** For Object, Number, Comparable and the like: what the code takes them for, or else numbers. */
  private void addAnything(Domain domain, Site site) {
    Class<?> raw = site.raw();
    Set<Class<?>> types = new LinkedHashSet<>();
    if (raw == Comparable.class && site.type().argument(0).raw() != Object.class) {
      types.add(site.type().argument(0).raw());
    } else {
      usage.testedClasses(site.place()).stream()
          .map(classes)
          .filter(type -> raw.isAssignableFrom(type) && !type.isAssignableFrom(Integer.class))
          .forEach(types::add);
    }
    if (types.isEmpty() || (site.argument() && raw != Comparable.class)) {
      types.add(Integer.class);
    }
    if (site.argument() && raw != Comparable.class) {
      Stream.of(raw == Number.class ? Double.class : String.class, tested)
          .filter(raw::isAssignableFrom)
          .forEach(types::add);
    }
    for (Class<?> type : types) {
      addValues(domain, site.ingredient(ResolvedType.of(type)));
    }
  }

  private void addImplementations(Domain domain, Site site) {
    List<ResolvedType> implementations = implementations(site);
    implementations.forEach(type -> addExactly(domain, site.as(type)));
    String name = site.raw().getName();
    if (site.raw().isEnum() || code.contains(name)) {
      if (implementations.isEmpty()) {
        domain.fail(site.cannotBuild("this module has no class that implements it"));
      }
    } else if (!name.startsWith("java")) {
      Makers.addAll(domain, site, this);
    } else if (implementations.isEmpty()) {
      domain.fail(site.cannotBuild("it is not among the JDK's types that can be made safely"));
    }
  }

  /** The site's own class and the module's subclasses of it, where they can have instances. */
  List<ResolvedType> implementations(Site site) {
    Class<?> raw = site.raw();
    if (raw.isEnum()) {
      return raw.getEnumConstants().length == 0 ? List.of() : List.of(site.type());
    }
    Stream<Class<?>> own = code.contains(raw.getName()) ? Stream.of(raw) : Stream.empty();
    return Stream.concat(own, code.subtypes(raw.getName()).stream().map(classes))
        .filter(type -> type.isEnum() || !Modifier.isAbstract(type.getModifiers()))
        .filter(type -> !type.isAnonymousClass() && !type.isLocalClass())
        .map(site.type()::narrowTo)
        .filter(Objects::nonNull)
        .toList();
  }

  /** Adds the instances of one class, and not those of its subclasses. */
  void addExactly(Domain domain, Site site) {
    if (site.raw().isEnum()) {
      domain.add(
          Constant.ofFields(
              Stream.of(site.raw().getDeclaredFields()).filter(Field::isEnumConstant).toList()));
      return;
    }
    if (groups.addAll(domain, site)
        || (Tracked.class.isAssignableFrom(site.raw())
            && !isFilledLikeJdk(site)
            && source.fill(domain, site, this))) {
      return;
    }
    Shape shape = moduleTypes.shapeOf(site.type());
    if (shape != null) {
      domain.add(shape);
    } else if (!containers.fill(domain, site)) {
      Makers.addAll(domain, site, this);
    }
  }

  /**
   * A subclass of a collection of the JDK's gets its elements from methods that are not the
   * module's.
   */
  private static boolean isFilledLikeJdk(Site site) {
    return site.type().isContainer() && !ModuleTypes.isMadeOfFields(site.raw());
  }

  private ArrayShape arrayShape(Site site, ResolvedType component) {
    Site cell = site.cell(component);
    ArrayKey key =
        new ArrayKey(
            site.type(),
            site.nullableCells() && !component.raw().isPrimitive(),
            cell.declared() == null ? ValueSet.INFERRED : cell.declared().sample());
    boolean shared = site.sharing() != Sharing.HIDDEN;
    ArrayShape shape = shared ? arrays.get(key) : null;
    if (shape != null) {
      if (key.cells().boundaries()) {
        addConstants(shape.domain(0), cell);
      }
      return shape;
    }
    shape = new ArrayShape(site.raw(), new Domain("the cells of " + site.name()), shared);
    if (shared) {
      arrays.put(key, shape);
    }
    fill(shape.domain(0), cell);
    return shape;
  }
}
