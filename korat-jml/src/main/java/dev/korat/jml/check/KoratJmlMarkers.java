package dev.korat.jml.check;

import dev.korat.support.ObjectSet;

/**
 * Stand-ins that give JML's terms a Java type inside a probe. They are never run: the translator
 * knows them by name. The class's name is one that no user's class will have.
 */
@SuppressWarnings({"TypeParameterUnusedInFormals", "DoNotCallSuggester"})
public final class KoratJmlMarkers {
  /** Marks a {@code \bigint}, which a probe declares as an int so that it can index an array. */
  public @interface Big {}

  private KoratJmlMarkers() {}

  /** The selector of the switch expression that holds a quantifier's variables. */
  public static native int binder();

  public static native <T> T any();

  public static native boolean iff(boolean left, boolean right);

  public static native boolean subtype(Class<?> left, Class<?> right);

  public static native boolean forall(boolean range, boolean body);

  public static native boolean exists(boolean range, boolean body);

  public static native int num_of(boolean range, boolean body);

  /** A sum, product, maximum or minimum; the first argument says which. */
  public static native int fold(String kind, boolean range, int body);

  public static native long fold(String kind, boolean range, long body);

  public static native float fold(String kind, boolean range, float body);

  public static native double fold(String kind, boolean range, double body);

  /** A term with the type of its argument, such as {@code \old}; the first argument says which. */
  public static native <T> T same(String kind, T value);

  public static native boolean same(String kind, boolean value);

  public static native byte same(String kind, byte value);

  public static native short same(String kind, short value);

  public static native char same(String kind, char value);

  public static native int same(String kind, int value);

  public static native long same(String kind, long value);

  public static native float same(String kind, float value);

  public static native double same(String kind, double value);

  public static native boolean fresh(Object... objects);

  public static native boolean not_modified(Object... locations);

  public static native boolean nonnullelements(Object... arrays);

  public static native boolean invariant_for(Object... objects);

  public static native Class<?> typeof(Object value);

  public static native Class<?> elemtype(Class<?> type);

  /** Takes null, cast to an array of the type. */
  public static native Class<?> type(Object array);

  /** Takes the start, then null cast to the type, then each field of that null. */
  public static native ObjectSet reach(Object... arguments);

  public static native int bigint(long value);

  public static native int gcd(long a, long b);

  public static native boolean isPositiveZero(double value);

  public static native boolean isNegativeZero(double value);

  public static native int cells(long... bounds);

  public static native Object fields(Object owner);

  public static native Object everything();
}
