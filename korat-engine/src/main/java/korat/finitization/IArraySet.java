package korat.finitization;

/** Arrays, by their lengths and the values of their cells. */
public interface IArraySet extends IFieldDomain {
  void setArraySizes(IIntSet sizes);

  IIntSet getArraySizes();

  void setComponentsSet(IFieldDomain cells);

  IFieldDomain getComponentsSet();
}
