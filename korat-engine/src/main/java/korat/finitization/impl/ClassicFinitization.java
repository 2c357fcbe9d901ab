package korat.finitization.impl;

import dev.korat.engine.spec.Bounding;
import dev.korat.engine.spec.Declaration;
import dev.korat.engine.spec.FinitizationException;
import dev.korat.engine.spec.Fit;
import dev.korat.engine.spec.Names;
import dev.korat.engine.spec.ValueSet;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import korat.finitization.IArraySet;
import korat.finitization.IBooleanSet;
import korat.finitization.IByteSet;
import korat.finitization.IClassDomain;
import korat.finitization.IDoubleSet;
import korat.finitization.IFieldDomain;
import korat.finitization.IFinitization;
import korat.finitization.IFloatSet;
import korat.finitization.IIntSet;
import korat.finitization.ILongSet;
import korat.finitization.IObjSet;
import korat.finitization.IShortSet;
import org.jspecify.annotations.Nullable;

/** Notes what a {@code finX} method says. Its sets may still change until the method returns. */
final class ClassicFinitization implements IFinitization, Declaration {
  private record Setting(FieldDomain values, String place) {}

  private final Class<?> root;
  private final Names names;
  private final List<ClassDomain> classDomains = new ArrayList<>();
  private final Map<Field, Setting> fields = new LinkedHashMap<>();
  private final Map<Field, ObjSet> collections = new LinkedHashMap<>();
  private final Map<Class<?>, IFinitization> included = new HashMap<>();
  private boolean sharedArrays;

  ClassicFinitization(Class<?> root) {
    this.root = root;
    this.names = new Names(root);
    classDomains.add(new ClassDomain(root, 1));
  }

  @Override
  public Bounding bounding() {
    ToIntFunction<ClassDomain> numbers =
        domain -> {
          if (!classDomains.contains(domain)) {
            classDomains.add(domain);
          }
          return classDomains.indexOf(domain);
        };
    Map<String, ValueSet> values = new HashMap<>();
    fields.forEach(
        (field, setting) -> values.put(Bounding.key(field), checked(field, setting, numbers)));
    Map<String, List<Integer>> filled = new HashMap<>();
    collections.forEach((field, objects) ->
        filled.put(Bounding.key(field), objects.values(numbers, false).groups()));
    List<Bounding.Group> groups = classDomains.stream().map(ClassDomain::group).toList();
    return new Bounding(root.getName(), Map.of(), values, Map.of(), Map.of(), groups, filled);
  }

  private ValueSet checked(Field field, Setting setting, ToIntFunction<ClassDomain> numbers) {
    FieldDomain domain = setting.values();
    ValueSet values = domain.values(numbers, sharedArrays);
    Optional<String> problem = Fit.problem(values, field.getType(), names::type);
    for (int group : values.groups()) {
      Class<?> type = classDomains.get(group).getClassOfObjects();
      if (!field.getType().isAssignableFrom(type)) {
        problem =
            Optional.of(
                type.getSimpleName()
                    + " does not fit the type "
                    + field.getType().getSimpleName()
                    + ".");
      }
    }
    if (problem.isPresent()) {
      throw FinitizationException.at(
          setting.place(), "in field " + field.getName() + ", " + problem.get());
    }
    return values;
  }

  @Override
  public Class<?> getFinClass() {
    return root;
  }

  @Override
  public IClassDomain createClassDomain(String className, int size) {
    return createClassDomain(names.type(className), size);
  }

  @Override
  public IClassDomain createClassDomain(Class<?> type, int size) {
    ClassDomain domain = new ClassDomain(type, size);
    classDomains.add(domain);
    return domain;
  }

  @Override
  public @Nullable IClassDomain getClassDomain(String className) {
    return getClassDomain(names.type(className));
  }

  @Override
  public @Nullable IClassDomain getClassDomain(Class<?> type) {
    return classDomains.stream()
        .filter(domain -> domain.getClassOfObjects() == type)
        .reduce((first, last) -> last)
        .orElse(null);
  }

  @Override
  public IObjSet createObjSet(String className, boolean nullAllowed) {
    return createObjSet(names.type(className), nullAllowed);
  }

  @Override
  public IObjSet createObjSet(String className, int size, boolean nullAllowed) {
    return createObjSet(names.type(className), size, nullAllowed);
  }

  @Override
  public IObjSet createObjSet(Class<?> type, boolean nullAllowed) {
    return new ObjSet(type, nullAllowed);
  }

  @Override
  public IObjSet createObjSet(Class<?> type, int size, boolean nullAllowed) {
    return createObjSet(createClassDomain(type, size), nullAllowed);
  }

  @Override
  public IObjSet createObjSet(IClassDomain domain, boolean nullAllowed) {
    IObjSet objects = new ObjSet(domain.getClassOfObjects(), nullAllowed);
    objects.addClassDomain(domain);
    return objects;
  }

  @Override
  public IArraySet createArraySet(
      Class<?> arrayType, IIntSet sizes, IFieldDomain cells, int count) {
    return new ArraySet(arrayType, sizes, cells);
  }

  @Override
  public IBooleanSet createBooleanSet() {
    return new PrimitiveSet(boolean.class);
  }

  @Override
  public IByteSet createByteSet(byte min, byte step, byte max) {
    return new PrimitiveSet(byte.class).range(min, step, max);
  }

  @Override
  public IShortSet createShortSet(short min, short step, short max) {
    return new PrimitiveSet(short.class).range(min, step, max);
  }

  @Override
  public IIntSet createIntSet(int min, int step, int max) {
    return new PrimitiveSet(int.class).range(min, step, max);
  }

  @Override
  public ILongSet createLongSet(long min, long step, long max) {
    return new PrimitiveSet(long.class).range(min, step, max);
  }

  @Override
  public IFloatSet createFloatSet(float min, float step, float max) {
    return new PrimitiveSet(float.class).range(min, step, max);
  }

  @Override
  public IDoubleSet createDoubleSet(double min, double step, double max) {
    return new PrimitiveSet(double.class).range(min, step, max);
  }

  @Override
  public void set(String field, IFieldDomain values) {
    set(names.field(field), values);
  }

  @Override
  public void set(String className, String field, IFieldDomain values) {
    set(names.type(className), field, values);
  }

  @Override
  public void set(Class<?> type, String field, IFieldDomain values) {
    set(Names.field(type, field), values);
  }

  private void set(Field field, IFieldDomain values) {
    fields.put(field, new Setting((FieldDomain) values, FinitizationException.callerPlace()));
  }

  @Override
  public @Nullable IFieldDomain getFieldDomain(String field) {
    return domainOf(names.field(field));
  }

  @Override
  public @Nullable IFieldDomain getFieldDomain(String className, String field) {
    return getFieldDomain(names.type(className), field);
  }

  @Override
  public @Nullable IFieldDomain getFieldDomain(Class<?> type, String field) {
    return domainOf(Names.field(type, field));
  }

  private @Nullable IFieldDomain domainOf(Field field) {
    Setting setting = fields.get(field);
    return setting == null ? null : setting.values();
  }

  @Override
  public void addAll(String field, IObjSet objects) {
    collections.put(names.field(field), (ObjSet) objects);
  }

  @Override
  public void addAll(String className, String field, IObjSet objects) {
    addAll(names.type(className), field, objects);
  }

  @Override
  public void addAll(Class<?> type, String field, IObjSet objects) {
    collections.put(Names.field(type, field), (ObjSet) objects);
  }

  @Override
  public boolean includeFinitization(IFinitization other) {
    if (included.putIfAbsent(other.getFinClass(), other) != null) {
      return false;
    }
    ClassicFinitization part = (ClassicFinitization) other;
    classDomains.addAll(part.classDomains);
    part.fields.forEach(fields::putIfAbsent);
    part.collections.forEach(collections::putIfAbsent);
    return true;
  }

  @Override
  public @Nullable IFinitization getIncludedFinitization(Class<?> type) {
    return included.get(type);
  }

  @Override
  public void handleArraysAsObjects(boolean shared) {
    sharedArrays = shared;
  }

  @Override
  public boolean areArraysHandledAsObjects() {
    return sharedArrays;
  }
}
