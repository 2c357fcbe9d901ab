package korat.finitization;

/** The values of a field of type double. */
public interface IDoubleSet extends IFieldDomain {
  void addDouble(double value);

  void addRange(double min, double step, double max);

  void removeDouble(double value);
}
