package dev.korat.engine.finitization;

import dev.korat.engine.hook.Tracked;
import dev.korat.engine.spec.Bounding;
import dev.korat.engine.spec.ValueSet;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The shapes of the module's own classes and records, one for each type. */
final class ModuleTypes {
  private final Domains domains;
  private final FieldSites fields;
  private final Map<ResolvedType, Shape> shapes = new HashMap<>();

  ModuleTypes(Domains domains, FieldSites fields) {
    this.domains = domains;
    this.fields = fields;
  }

  /** The shape of a type, or null if some of its state lies outside the module. */
  @Nullable Shape shapeOf(ResolvedType type) {
    Shape known = shapes.get(type);
    if (known != null) {
      return known;
    }
    if (type.raw().isRecord()) {
      return recordShape(type);
    }
    return isMadeOfFields(type.raw()) ? classShape(type) : null;
  }

  /** An abstract base such as AbstractList has only caches and counters, which start at zero. */
  static boolean isMadeOfFields(Class<?> type) {
    Class<?> base = type;
    while (Tracked.class.isAssignableFrom(base)) {
      base = base.getSuperclass();
    }
    boolean stateless = base != type;
    for (; base != null; base = base.getSuperclass()) {
      int harmless =
          Modifier.STATIC | (Modifier.isAbstract(base.getModifiers()) ? Modifier.TRANSIENT : 0);
      stateless &=
          Stream.of(base.getDeclaredFields()).allMatch(f -> (f.getModifiers() & harmless) != 0);
    }
    return stateless;
  }

  private ClassShape classShape(ResolvedType type) {
    Class<?> raw = type.raw();
    ClassShape shape = new ClassShape(raw);
    shapes.put(type, shape);
    Declarations declarations = domains.declarations;
    if (declarations.sample().counts().containsKey(raw.getName())) {
      shape.withCount(scope ->
          declarations.number(
              scope, bounding -> bounding.counts().getOrDefault(raw.getName(), scope)));
    }
    if (raw.isMemberClass() && !Modifier.isPublic(raw.getModifiers())) {
      shape.confineTo(raw.getEnclosingClass());
    }
    for (Field field : ClassShape.fieldsOf(raw)) {
      shape.with(field, domainOf(field, type.as(field.getDeclaringClass())));
    }
    return shape;
  }

  private Recipe recordShape(ResolvedType type) {
    Class<?> raw = type.raw();
    Class<?>[] components =
        Stream.of(raw.getRecordComponents()).map(RecordComponent::getType).toArray(Class<?>[]::new);
    try {
      Recipe recipe = Recipe.calling(raw.getDeclaredConstructor(components));
      shapes.put(type, recipe);
      for (RecordComponent component : raw.getRecordComponents()) {
        recipe.with(domainOf(raw.getDeclaredField(component.getName()), type));
      }
      return recipe;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(raw + " does not match its components", e);
    }
  }

  Domain domainOf(Field field, ResolvedType holder) {
    Site site = fields.of(field, holder);
    Declarations.Declared declared =
        domains.declarations.find(bounding -> bounding.fields().get(Bounding.key(field)));
    if (declared != null && !declared.sample().equals(ValueSet.INFERRED)) {
      return domains.of(site.declaredAs(declared));
    }
    Constant constant = fields.constant(field);
    if (constant != null) {
      return new Domain(site.name()).add(List.of(constant)).keepIntact();
    }
    if (site.type().isContainer() && fields.hasOwnOrder(field)) {
      Domain none = new Domain(site.name());
      none.fail(site.cannotBuild("its order comes from a comparator that only its class can make"));
      return none;
    }
    Domain domain = domains.of(site);
    if (field.isSynthetic()) {
      domain.markOuterInstance(field.getType());
    }
    return domain;
  }
}
