package dev.korat.engine.finitization;

import dev.korat.engine.spec.Bounding;
import dev.korat.engine.spec.FinitizationException;
import java.lang.reflect.Field;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The shapes of the classic API's class domains. A field that it does not set has no slot. */
final class Groups {
  private final Domains domains;
  private final Declarations declarations;
  private final Map<Integer, ClassShape> shapes = new HashMap<>();

  /** Tests will be written, so every object has to be one that a test can make. */
  private final boolean forTests;

  Groups(Domains domains, Declarations declarations, boolean forTests) {
    this.domains = domains;
    this.declarations = declarations;
    this.forTests = forTests;
  }

  /** Adds the groups of exactly this class, and says whether there were any. */
  boolean addAll(Domain domain, Site site) {
    List<Bounding.Group> groups = declarations.sample().groups();
    int[] fitting =
        IntStream.range(0, groups.size())
            .filter(i -> groups.get(i).className().equals(site.raw().getName()))
            .toArray();
    IntStream.of(fitting).forEach(index -> add(domain, site, index));
    return fitting.length > 0;
  }

  void add(Domain domain, Site site, int index) {
    Bounding.Group group = declarations.sample().groups().get(index);
    Class<?> type = domains.load(group.className());
    boolean literals = type == String.class || Scalar.of(type) != null;
    if (literals && !group.interchangeable()) {
      domain.add(scope -> DeclaredValues.constants(given(scope, index), site, domains));
    } else if (forTests && !literals && !group.constructed()) {
      domain.fail(site.cannotBuild("a test cannot make the objects that were given to addObject"));
    } else {
      domain.add(shape(index, group, type));
    }
  }

  private List<Object> given(int scope, int index) {
    Bounding.Group group = declarations.group(scope, index);
    return group == null ? List.of() : group.given();
  }

  private ClassShape shape(int index, Bounding.Group group, Class<?> type) {
    ClassShape shape = shapes.get(index);
    if (shape == null) {
      shape = new ClassShape(type).withCount(scope -> size(scope, index));
      shapes.put(index, shape);
      boolean construct = forTests && group.constructed();
      shape.madeBy(
          (scope, ordinal) ->
              construct || ordinal >= given(scope, index).size()
                  ? Bounding.Group.construct(type)
                  : given(scope, index).get(ordinal),
          group.interchangeable());
      for (Field field : ClassShape.fieldsOf(type)) {
        Domain domain = domainOf(field, type);
        if (domain != null) {
          shape.with(field, domain);
        } else if (construct) {
          shape.renew(field);
        }
      }
    }
    return shape;
  }

  private int size(int scope, int index) {
    Bounding.Group group = declarations.group(scope, index);
    return group == null ? 0 : group.size();
  }

  private @Nullable Domain domainOf(Field field, Class<?> holder) {
    String key = Bounding.key(field);
    List<Integer> members = declarations.sample().collections().get(key);
    if (members != null) {
      return collection(field, holder, members);
    }
    return declarations.sample().fields().containsKey(key)
        ? domains.moduleTypes.domainOf(field, ResolvedType.of(holder).as(field.getDeclaringClass()))
        : null;
  }

  /**
   * A collection of the class that the constructor chose, with each object of the groups in turn.
   */
  private Domain collection(Field field, Class<?> holder, List<Integer> members) {
    String name = "field " + field.getName();
    if (!(Constant.read(field, Bounding.Group.construct(holder)) instanceof Collection<?> empty)) {
      throw FinitizationException.at(
          declarations.name(),
          "addAll needs the constructor to leave a collection in " + name + ".");
    }
    Domain elements = new Domain(name).keepIntact();
    elements.markByIndex();
    for (int index : members) {
      Bounding.Group group = declarations.sample().groups().get(index);
      elements.add(shape(index, group, domains.load(group.className())));
    }
    Domain domain = new Domain(name).keepIntact();
    domain.fixLengths(
        scope -> List.of(members.stream().mapToInt(index -> size(scope, index)).sum()), false);
    return domain.add(
        Recipe.filling(Bounding.Group.constructorOf(empty.getClass()), List.of(), false)
            .with(elements));
  }
}
