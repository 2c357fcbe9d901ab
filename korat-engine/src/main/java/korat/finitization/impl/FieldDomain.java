package korat.finitization.impl;

import dev.korat.engine.spec.ValueSet;
import java.util.function.ToIntFunction;
import korat.finitization.IFieldDomain;

/** What all field domains have. */
abstract class FieldDomain implements IFieldDomain {
  private final Class<?> type;

  FieldDomain(Class<?> type) {
    this.type = type;
  }

  /** The values, given the number of each class domain. */
  abstract ValueSet values(ToIntFunction<ClassDomain> numbers, boolean sharedArrays);

  @Override
  public Class<?> getClassOfField() {
    return type;
  }

  @Override
  public boolean isPrimitiveType() {
    return type.isPrimitive();
  }

  @Override
  public boolean isArrayType() {
    return type.isArray();
  }

  @Override
  public int getNumOfClassDomains() {
    return 0;
  }
}
