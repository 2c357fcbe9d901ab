package korat.finitization.impl;

import dev.korat.engine.spec.FinitizationException;
import dev.korat.engine.spec.ValueSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import korat.finitization.IClassDomain;
import korat.finitization.IObjSet;

/** The objects of some class domains, and perhaps null. */
final class ObjSet extends FieldDomain implements IObjSet {
  final List<ClassDomain> domains = new ArrayList<>();
  private boolean nullAllowed;

  ObjSet(Class<?> type, boolean nullAllowed) {
    super(type);
    this.nullAllowed = nullAllowed;
  }

  @Override
  ValueSet values(ToIntFunction<ClassDomain> numbers, boolean sharedArrays) {
    List<Integer> groups = domains.stream().map(numbers::applyAsInt).toList();
    return ValueSet.of(List.of(), List.of(), groups, List.of()).withNull(nullAllowed);
  }

  @Override
  public boolean addClassDomain(IClassDomain domain) {
    if (!getClassOfField().isAssignableFrom(domain.getClassOfObjects())) {
      throw FinitizationException.here(
          domain.getClassOfObjects().getSimpleName()
              + " does not fit a set of "
              + getClassOfField().getSimpleName()
              + ".");
    }
    return !domains.contains((ClassDomain) domain) && domains.add((ClassDomain) domain);
  }

  @Override
  public boolean removeClassDomain(IClassDomain domain) {
    return domains.remove((ClassDomain) domain);
  }

  @Override
  public IClassDomain removeClassDomain(int index) {
    return domains.remove(index);
  }

  @Override
  public List<IClassDomain> getClassDomains() {
    return List.copyOf(domains);
  }

  @Override
  public Object[] getAllObjects() {
    return getObjectsOfClass(Object.class);
  }

  @Override
  public Object[] getObjectsOfClass(Class<?> type) {
    return domains.stream()
        .flatMap(domain -> domain.objects().stream())
        .filter(type::isInstance)
        .toArray();
  }

  @Override
  public void setNullAllowed(boolean allowed) {
    nullAllowed = allowed;
  }

  @Override
  public boolean isNullAllowed() {
    return nullAllowed;
  }

  @Override
  public int getNumberOfElements() {
    return domains.stream().mapToInt(ClassDomain::getSize).sum() + (nullAllowed ? 1 : 0);
  }

  @Override
  public int getNumOfClassDomains() {
    return domains.size();
  }
}
