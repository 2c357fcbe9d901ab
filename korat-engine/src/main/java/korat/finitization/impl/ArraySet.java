package korat.finitization.impl;

import dev.korat.engine.spec.ValueSet;
import java.util.function.ToIntFunction;
import korat.finitization.IArraySet;
import korat.finitization.IFieldDomain;
import korat.finitization.IIntSet;

/** Arrays, by their lengths and the values of their cells. */
final class ArraySet extends FieldDomain implements IArraySet {
  private IIntSet sizes;
  private IFieldDomain cells;

  ArraySet(Class<?> type, IIntSet sizes, IFieldDomain cells) {
    super(type);
    this.sizes = sizes;
    this.cells = cells;
  }

  @Override
  ValueSet values(ToIntFunction<ClassDomain> numbers, boolean sharedArrays) {
    ValueSet lengths = ((FieldDomain) sizes).values(numbers, sharedArrays);
    return ValueSet.sequences(
        lengths, ((FieldDomain) cells).values(numbers, sharedArrays), sharedArrays);
  }

  @Override
  public void setArraySizes(IIntSet lengths) {
    sizes = lengths;
  }

  @Override
  public IIntSet getArraySizes() {
    return sizes;
  }

  @Override
  public void setComponentsSet(IFieldDomain values) {
    cells = values;
  }

  @Override
  public IFieldDomain getComponentsSet() {
    return cells;
  }

  @Override
  public int getNumberOfElements() {
    return sizes.getNumberOfElements();
  }
}
