package korat.finitization;

/** The values of a field of type float. */
public interface IFloatSet extends IFieldDomain {
  void addFloat(float value);

  void addRange(float min, float step, float max);

  void removeFloat(float value);
}
