package korat.finitization.impl;

import dev.korat.engine.spec.Bounding;
import dev.korat.engine.spec.FinitizationException;
import dev.korat.engine.spec.ValueSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import korat.finitization.IClassDomain;

/** Some objects of one class. They are made only if the finitization asks to see them. */
final class ClassDomain implements IClassDomain {
  private final Class<?> type;
  private final List<Object> objects = new ArrayList<>();
  private int unmade;
  private boolean constructed = true;
  private boolean interchangeable = true;

  ClassDomain(Class<?> type, int size) {
    this.type = type;
    this.unmade = Math.max(size, 0);
    if (size > ValueSet.MAX_LENGTH) {
      throw FinitizationException.here(
          "there can be at most " + ValueSet.MAX_LENGTH + " objects of a class.");
    }
    if (size > 0) {
      Bounding.Group.constructorOf(type);
    }
  }

  List<Object> objects() {
    for (; unmade > 0; unmade--) {
      objects.add(Bounding.Group.construct(type));
    }
    return objects;
  }

  Bounding.Group group() {
    return new Bounding.Group(
        type.getName(), getSize(), List.copyOf(objects), constructed, interchangeable);
  }

  @Override
  public Class<?> getClassOfObjects() {
    return type;
  }

  @Override
  public String getClassNameOfObjects() {
    return type.getName();
  }

  @Override
  public int getSize() {
    return objects.size() + unmade;
  }

  @Override
  public void includeInIsomorphismCheck(boolean include) {
    interchangeable = include;
  }

  @Override
  public boolean isIncludedInIsomorphismChecking() {
    return interchangeable;
  }

  @Override
  public void addObject(Object object) {
    if (!type.isInstance(object)) {
      throw FinitizationException.here(object + " is no " + type.getSimpleName() + ".");
    }
    objects().add(object);
    constructed = false;
  }

  @Override
  public void addObjects(Object[] more) {
    addObjects(Arrays.asList(more));
  }

  @Override
  public void addObjects(Collection<?> more) {
    more.forEach(this::addObject);
  }
}
