package korat.finitization;

import java.util.Collection;

/** Some objects of one class. */
public interface IClassDomain {
  Class<?> getClassOfObjects();

  String getClassNameOfObjects();

  int getSize();

  /**
   * Whether inputs that differ only in which of the objects they use count as one. By default they
   * do.
   */
  void includeInIsomorphismCheck(boolean include);

  boolean isIncludedInIsomorphismChecking();

  void addObject(Object object);

  void addObjects(Object[] objects);

  void addObjects(Collection<?> objects);
}
