package dev.korat.engine.finitization;

import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.hook.Tracked;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.TargetSpec;
import java.io.Serializable;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Works out a target's finitization from the types of its parameters and of their fields. */
public final class Inference {
  private record ArrayKey(ResolvedType type, boolean nullableCells) {}

  private final Function<String, Class<?>> classes;
  private final ModuleCode code;
  private final Map<String, Job.FieldSpec> decided;
  private final Map<ResolvedType, ClassShape> classShapes = new HashMap<>();
  private final Map<ArrayKey, ArrayShape> arrayShapes = new HashMap<>();

  /** Prepares to infer one finitization, given the decided fields by {@code owner.name}. */
  public Inference(
      Function<String, Class<?>> classes, ModuleCode code, Map<String, Job.FieldSpec> decided) {
    this.classes = classes;
    this.code = code;
    this.decided = decided;
  }

  public Finitization infer(Class<?> tested, Executable method, List<TargetSpec.Input> inputs) {
    ResolvedType self = ResolvedType.of(tested);
    List<Domain> roots = new ArrayList<>();
    if (inputs.size() > method.getParameterCount()) {
      roots.add(receiver(self));
    }
    var bound = self.as(method.getDeclaringClass()).arguments();
    for (Type type : parameterTypes(method)) {
      TargetSpec.Input input = inputs.get(roots.size());
      ResolvedType resolved = ResolvedType.of(type, bound);
      String name = "parameter " + input.name();
      roots.add(
          domain(new Site(name, resolved, input.nullable(), input.elementsNullable(), true, true)));
    }
    return Finitization.of(new Roots(roots));
  }

  /** The generic signature of an inner class's constructor lacks the outer instance. */
  private static List<Type> parameterTypes(Executable method) {
    List<Type> generic = List.of(method.getGenericParameterTypes());
    Stream<Type> implicit =
        Stream.<Type>of(method.getParameterTypes())
            .limit(method.getParameterCount() - (long) generic.size());
    return Stream.concat(implicit, generic.stream()).toList();
  }

  /** A subclass that can have instances is a target of its own. */
  private Domain receiver(ResolvedType type) {
    Site site = new Site("the receiver", type, false, false, true, true);
    Domain domain = new Domain(site.name());
    if (Modifier.isAbstract(type.raw().getModifiers())) {
      fill(domain, site);
    } else {
      addExactly(domain, site);
    }
    for (Shape shape : domain.shapes()) {
      if (shape instanceof ClassShape objects) {
        objects.requireOne();
      }
    }
    return domain;
  }

  private Domain domain(Site site) {
    Domain domain = new Domain(site.name());
    if (site.nullable() && !site.type().raw().isPrimitive()) {
      domain.allowNull();
    }
    fill(domain, site);
    return domain;
  }

  private void fill(Domain domain, Site site) {
    Class<?> raw = site.type().raw();
    Scalar scalar = Scalar.of(raw);
    ResolvedType component = site.type().component();
    if (scalar != null) {
      domain.add(scalar::upTo);
    } else if (component != null) {
      domain.add(arrayShape(site, component));
    } else if (code.contains(raw.getName())) {
      addImplementations(domain, site);
    } else {
      domain.fail(cannotBuild(site, "it is not one of this module's classes"));
    }
  }

  private void addImplementations(Domain domain, Site site) {
    Class<?> raw = site.type().raw();
    List<Class<?>> all = new ArrayList<>(List.of(raw));
    code.subtypes(raw.getName()).forEach(name -> all.add(classes.apply(name)));
    all.removeIf(
        c -> Modifier.isAbstract(c.getModifiers()) || c.isAnonymousClass() || c.isLocalClass());
    List<ResolvedType> fitting =
        all.stream().map(site.type()::narrowTo).filter(Objects::nonNull).toList();
    fitting.forEach(type -> addExactly(domain, site.as(type)));
    if (fitting.isEmpty()) {
      domain.fail(cannotBuild(site, "this module has no class that implements it"));
    }
  }

  private void addExactly(Domain domain, Site site) {
    if (isMadeOfFields(site.type().raw())) {
      domain.add(classShape(site.type()));
    } else {
      domain.fail(cannotBuild(site, "it has state that is not in this module's fields"));
    }
  }

  /** An abstract base such as AbstractList has only caches and counters, which start at zero. */
  private static boolean isMadeOfFields(Class<?> type) {
    Class<?> base = type;
    while (Tracked.class.isAssignableFrom(base)) {
      base = base.getSuperclass();
    }
    boolean stateless = base != type;
    for (; base != null; base = base.getSuperclass()) {
      int harmless =
          Modifier.STATIC | (Modifier.isAbstract(base.getModifiers()) ? Modifier.TRANSIENT : 0);
      stateless &=
          Arrays.stream(base.getDeclaredFields()).allMatch(f -> (f.getModifiers() & harmless) != 0);
    }
    return stateless;
  }

  private ClassShape classShape(ResolvedType type) {
    ClassShape shape = classShapes.get(type);
    if (shape == null) {
      Class<?> raw = type.raw();
      shape = new ClassShape(raw);
      classShapes.put(type, shape);
      List<Field> fields = ClassShape.fieldsOf(raw);
      if (Modifier.isPrivate(raw.getModifiers())) {
        shape.confineTo(Objects.requireNonNull(raw.getEnclosingClass()));
      }
      for (Field field : fields) {
        shape.with(field, fieldDomain(field, type.as(field.getDeclaringClass())));
      }
    }
    return shape;
  }

  private Domain fieldDomain(Field field, ResolvedType holder) {
    String owner = field.getDeclaringClass().getName();
    String name = "field " + field.getDeclaringClass().getSimpleName() + "." + field.getName();
    if (code.constantValue(owner, field.getName()) instanceof Serializable constant) {
      Scalar scalar = Scalar.of(field.getType());
      boolean narrowed = scalar != null && constant instanceof Integer;
      Constant value =
          narrowed
              ? Objects.requireNonNull(scalar).constant((Integer) constant, 0)
              : Constant.of(constant, 0);
      return new Domain(name).add(List.of(value));
    }
    if (field.isSynthetic()) {
      // The outer instance shares its type arguments with the inner one.
      ResolvedType outer = ResolvedType.of(field.getType()).boundBy(holder);
      return domain(new Site(name, outer, false, false, true, false));
    }
    ResolvedType type = ResolvedType.of(field.getGenericType(), holder.arguments());
    if (field.getType().isPrimitive()) {
      return domain(new Site(name, type, false, false, true, false));
    }
    Job.FieldSpec spec = decided.get(owner + "." + field.getName());
    boolean nullable =
        spec != null
            ? spec.nullable()
            : field.getType() == field.getDeclaringClass() || code.usesNull(owner, field.getName());
    boolean nullableCells =
        spec != null ? spec.elementsNullable() : code.usesNullCells(owner, field.getName());
    return domain(
        new Site(name, type, nullable, nullableCells, !code.owns(owner, field.getName()), false));
  }

  private ArrayShape arrayShape(Site site, ResolvedType component) {
    ArrayKey key =
        new ArrayKey(site.type(), site.nullableCells() && !component.raw().isPrimitive());
    ArrayShape shape = site.shared() ? arrayShapes.get(key) : null;
    if (shape == null) {
      Site cell = site.element(component);
      Domain cells = new Domain("the cells of " + site.name());
      shape =
          new ArrayShape(
              site.type().raw(), key.nullableCells() ? cells.allowNull() : cells, site.shared());
      if (site.shared()) {
        arrayShapes.put(key, shape);
      }
      fill(cells, cell);
    }
    return shape;
  }

  private static String cannotBuild(Site site, String reason) {
    return "no %s can be built for %s: %s. Exclude the target, or test it through a method with simpler inputs"
        .formatted(site.type().raw().getTypeName(), site.name(), reason);
  }
}
