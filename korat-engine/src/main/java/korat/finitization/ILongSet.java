package korat.finitization;

/** The values of a field of type long. */
public interface ILongSet extends IFieldDomain {
  void addLong(long value);

  void addRange(long min, long step, long max);

  void removeLong(long value);
}
