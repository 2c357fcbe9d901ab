package korat.finitization;

import org.jspecify.annotations.Nullable;

/**
 * Bounds on the structures of a root class. Objects are made by their constructor with no
 * parameters, and a field that is not set keeps the value that it got there.
 */
public interface IFinitization {
  Class<?> getFinClass();

  IClassDomain createClassDomain(String className, int size);

  default IClassDomain createClassDomain(String className) {
    return createClassDomain(className, 0);
  }

  IClassDomain createClassDomain(Class<?> type, int size);

  default IClassDomain createClassDomain(Class<?> type) {
    return createClassDomain(type, 0);
  }

  default IObjSet createObjSet(String className) {
    return createObjSet(className, false);
  }

  IObjSet createObjSet(String className, boolean nullAllowed);

  default IObjSet createObjSet(String className, int size) {
    return createObjSet(className, size, false);
  }

  IObjSet createObjSet(String className, int size, boolean nullAllowed);

  default IObjSet createObjSet(Class<?> type) {
    return createObjSet(type, false);
  }

  IObjSet createObjSet(Class<?> type, boolean nullAllowed);

  default IObjSet createObjSet(Class<?> type, int size) {
    return createObjSet(type, size, false);
  }

  IObjSet createObjSet(Class<?> type, int size, boolean nullAllowed);

  default IFieldDomain createObjSet(IClassDomain domain) {
    return createObjSet(domain, false);
  }

  IFieldDomain createObjSet(IClassDomain domain, boolean nullAllowed);

  @Nullable IClassDomain getClassDomain(String className);

  @Nullable IClassDomain getClassDomain(Class<?> type);

  void set(String className, String field, IFieldDomain values);

  void set(Class<?> type, String field, IFieldDomain values);

  /** Sets a field of the root class, or one of another class, as {@code Node.left}. */
  void set(String field, IFieldDomain values);

  @Nullable IFieldDomain getFieldDomain(String className, String field);

  @Nullable IFieldDomain getFieldDomain(Class<?> type, String field);

  @Nullable IFieldDomain getFieldDomain(String field);

  void addAll(String className, String field, IObjSet objects);

  void addAll(Class<?> type, String field, IObjSet objects);

  /** Puts all the objects into the collection that the constructor leaves in the field. */
  void addAll(String field, IObjSet objects);

  IIntSet createIntSet(int min, int step, int max);

  default IIntSet createIntSet(int min, int max) {
    return createIntSet(min, 1, max);
  }

  default IIntSet createIntSet(int value) {
    return createIntSet(value, value);
  }

  IByteSet createByteSet(byte min, byte step, byte max);

  default IByteSet createByteSet(byte min, byte max) {
    return createByteSet(min, (byte) 1, max);
  }

  default IByteSet createByteSet(byte value) {
    return createByteSet(value, value);
  }

  IShortSet createShortSet(short min, short step, short max);

  default IShortSet createShortSet(short min, short max) {
    return createShortSet(min, (short) 1, max);
  }

  default IShortSet createShortSet(short value) {
    return createShortSet(value, value);
  }

  ILongSet createLongSet(long min, long step, long max);

  default ILongSet createLongSet(long min, long max) {
    return createLongSet(min, 1, max);
  }

  default ILongSet createLongSet(long value) {
    return createLongSet(value, value);
  }

  IDoubleSet createDoubleSet(double min, double step, double max);

  default IDoubleSet createDoubleSet(double min, double max) {
    return createDoubleSet(min, 1, max);
  }

  default IDoubleSet createDoubleSet(double value) {
    return createDoubleSet(value, value);
  }

  IFloatSet createFloatSet(float min, float step, float max);

  default IFloatSet createFloatSet(float min, float max) {
    return createFloatSet(min, 1, max);
  }

  default IFloatSet createFloatSet(float value) {
    return createFloatSet(value, value);
  }

  IBooleanSet createBooleanSet();

  /** Each field that gets this domain has an array of its own, so the count has no effect. */
  IArraySet createArraySet(Class<?> arrayType, IIntSet sizes, IFieldDomain cells, int count);

  /**
   * Takes over the field domains of another finitization; false if its class was included before.
   */
  boolean includeFinitization(IFinitization other);

  @Nullable IFinitization getIncludedFinitization(Class<?> root);

  /** Whether two fields may hold the same array. By default they may not. */
  void handleArraysAsObjects(boolean shared);

  boolean areArraysHandledAsObjects();
}
