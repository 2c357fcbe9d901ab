package korat.finitization;

/** The values of a field of type short. */
public interface IShortSet extends IFieldDomain {
  void addShort(short value);

  void addRange(short min, short step, short max);

  void removeShort(short value);
}
