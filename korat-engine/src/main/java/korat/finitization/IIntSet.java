package korat.finitization;

/** The values of a field of type int. */
public interface IIntSet extends IFieldDomain {
  void addInt(int value);

  void addRange(int min, int step, int max);

  void removeInt(int value);
}
