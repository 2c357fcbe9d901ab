package korat.finitization;

/** The values of a field of type byte. */
public interface IByteSet extends IFieldDomain {
  void addByte(byte value);

  void addRange(byte min, byte step, byte max);

  void removeByte(byte value);
}
