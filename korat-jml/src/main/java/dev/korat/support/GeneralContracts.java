package dev.korat.support;

import java.lang.reflect.Method;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What Java demands of a class that has no specification. Each method returns the first contract
 * that is broken, or null if all hold.
 */
public final class GeneralContracts {
  private GeneralContracts() {}

  /** Judges what an ordinary method threw, given those of its arguments that may be null. */
  public static @Nullable Breach ofThrown(Throwable thrown, @Nullable Object[] nullable) {
    if (thrown instanceof Error) {
      String clause = thrown instanceof AssertionError ? "no assert fails" : "no Error is thrown";
      return new Breach(clause, "", thrown);
    }
    if (!(thrown instanceof NullPointerException) || NullChecks.threw(thrown)) {
      return null;
    }
    for (Object argument : nullable) {
      if (!Held.hasNoNull(argument)) {
        return null;
      }
    }
    return new Breach("no NullPointerException without a null argument", "", thrown);
  }

  /** Judges what {@code equals}, {@code hashCode} or {@code toString} threw. */
  public static Breach ofThrownBy(String method, Throwable thrown) {
    return new Breach(method + " does not throw", "", thrown);
  }

  /** Judges what {@code self.compareTo(other)} threw. */
  public static @Nullable Breach ofThrownByCompareTo(
      Throwable thrown, Object self, @Nullable Object other) {
    return mayRefuse(thrown, self, other) ? null : ofThrownBy("compareTo", thrown);
  }

  private static boolean mayRefuse(Throwable thrown, Object self, @Nullable Object other) {
    return other == null
        ? thrown instanceof Exception
        : thrown instanceof ClassCastException && other.getClass() != self.getClass();
  }

  /** Judges the result of {@code toString}. */
  public static @Nullable Breach ofToString(@Nullable String result) {
    return result == null ? new Breach("toString is not null", "", null) : null;
  }

  /** Judges the result of {@code self.hashCode()}. */
  public static @Nullable Breach ofHashCode(int result, Object self) {
    try {
      int again = self.hashCode();
      return again == result ? null : twice("hashCode", "this.hashCode()", result, again);
    } catch (Exception | StackOverflowError | AssertionError e) {
      return new Breach("hashCode does not throw", threw("this.hashCode()", e), e);
    }
  }

  /** Judges the result of {@code self.equals(other)}, whose parameter has the given name. */
  public static @Nullable Breach ofEquals(
      boolean result, Object self, String name, @Nullable Object other, Object third) {
    Relation equal = new Relation(false, self);
    Named a = new Named("this", self);
    Named b = new Named(name, other);
    Answer ab = equal.ask(a, b);
    if (ab.isKnown() && ab.isTrue() != result) {
      return twice("equals", ab.call(), result, ab.isTrue());
    }
    Answer aa = equal.ask(a, a);
    if (aa.isFalse()) {
      return breach("equals is reflexive", aa);
    }
    Answer toNull = equal.ask(a, new Named("null", null));
    if (toNull.isTrue()) {
      return breach("equals is false for null", toNull);
    }
    if (other == null || equal.thrown != null) {
      return equal.thrown;
    }
    Answer ba = equal.ask(b, a);
    if (ba.isKnown() && ba.isTrue() != result) {
      return breach("equals is symmetric", ab, ba);
    }
    if (!result) {
      return equal.thrown;
    }
    Named c = new Named("third", third);
    Answer bc = equal.ask(b, c);
    Answer ac = equal.ask(a, c);
    if (bc.isTrue() && ac.isFalse()) {
      return breach("equals is transitive", ab, bc, ac);
    }
    return equal.thrown != null ? equal.thrown : ofEqualObjects(self, name, other);
  }

  private static @Nullable Breach ofEqualObjects(Object self, String name, Object other) {
    int mine;
    int theirs;
    try {
      mine = self.hashCode();
      theirs = other.hashCode();
    } catch (Exception | StackOverflowError | AssertionError reportedByHashCode) {
      return null;
    }
    return mine == theirs
        ? null
        : new Breach(
            "equal objects have equal hash codes",
            hash("this", self, mine) + ", " + hash(name, other, theirs),
            null);
  }

  /** An identity hash differs on every run, and its number would hide the cause. */
  private static String hash(String name, Object object, int hash) {
    return name
        + ".hashCode() = "
        + (overridesHashCode(object) ? String.valueOf(hash) : "its identity hash");
  }

  /** The search adds a synthetic method, to make identity hashes repeatable. */
  private static boolean overridesHashCode(Object object) {
    try {
      Method method = object.getClass().getMethod("hashCode");
      return method.getDeclaringClass() != Object.class && !method.isSynthetic();
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Judges the result of {@code self.compareTo(other)}, whose parameter has the given name. */
  public static @Nullable Breach ofCompareTo(
      int result, Object self, String name, @Nullable Object other, Object third) {
    Relation order = new Relation(true, self);
    Named a = new Named("this", self);
    Answer aa = order.ask(a, a);
    if (aa.isKnown() && aa.sign() != 0) {
      return breach("compareTo is 0 for the object itself", aa);
    }
    if (!(other instanceof Comparable)) {
      return order.thrown;
    }
    Named b = new Named(name, other);
    Answer ab = new Answer(order, a, b, result);
    Answer ba = order.ask(b, a);
    if (ba.isKnown() && ba.sign() != -ab.sign()) {
      return breach("compareTo changes its sign when the objects are swapped", ab, ba);
    }
    Named c = new Named("third", third);
    Answer bc = order.ask(b, c);
    Answer ac = order.ask(a, c);
    if (bc.isKnown() && ac.isKnown() && ac.sign() != bc.sign()) {
      if (ab.sign() == 0) {
        return breach("objects that compare as 0 compare alike with a third", ab, bc, ac);
      }
      if (ab.sign() == bc.sign()) {
        return breach("compareTo is transitive", ab, bc, ac);
      }
    }
    return order.thrown;
  }

  private static Breach twice(String method, String call, Object first, Object second) {
    return new Breach(
        method + " gives the same answer twice", call + " = " + first + ", then " + second, null);
  }

  private static String threw(String call, Throwable thrown) {
    return call + " threw " + Describe.thrown(thrown);
  }

  private static Breach breach(String clause, Answer... answers) {
    StringBuilder where = new StringBuilder();
    for (Answer answer : answers) {
      where.append(where.length() == 0 ? "" : ", ").append(answer.text());
    }
    return new Breach(clause, where.toString(), null);
  }

  /** An object, and what a message calls it. */
  private static final class Named {
    final String name;
    final @Nullable Object value;

    Named(String name, @Nullable Object value) {
      this.name = name;
      this.value = value;
    }
  }

  /** Calls {@code equals} or {@code compareTo}, and keeps the first exception that is a fault. */
  private static final class Relation {
    final boolean orders;
    final Class<?> tested;
    @Nullable Breach thrown;

    Relation(boolean orders, Object self) {
      this.orders = orders;
      this.tested = self.getClass();
    }

    String method() {
      return orders ? "compareTo" : "equals";
    }

    @SuppressWarnings("unchecked")
    Answer ask(Named left, Named right) {
      Object receiver = Objects.requireNonNull(left.value);
      try {
        int value =
            orders
                ? ((Comparable<@Nullable Object>) receiver).compareTo(right.value)
                : receiver.equals(right.value) ? 1 : 0;
        return new Answer(this, left, right, value);
      } catch (Exception | StackOverflowError | AssertionError e) {
        Answer none = new Answer(this, left, right, null);
        // Another class answers for what its own method throws.
        boolean fault =
            receiver.getClass() == tested && !(orders && mayRefuse(e, receiver, right.value));
        if (fault && thrown == null) {
          thrown = new Breach(method() + " does not throw", threw(none.call(), e), e);
        }
        return none;
      }
    }
  }

  /** What one call returned: 1 and 0 stand for true and false, and null for an exception. */
  private static final class Answer {
    private final Relation relation;
    private final Named left;
    private final Named right;
    private final @Nullable Integer value;

    Answer(Relation relation, Named left, Named right, @Nullable Integer value) {
      this.relation = relation;
      this.left = left;
      this.right = right;
      this.value = value;
    }

    boolean isKnown() {
      return value != null;
    }

    int sign() {
      return value == null ? 0 : Integer.signum(value);
    }

    boolean isTrue() {
      return sign() != 0;
    }

    boolean isFalse() {
      return isKnown() && !isTrue();
    }

    String call() {
      return left.name + "." + relation.method() + "(" + right.name + ")";
    }

    String text() {
      return call() + " = " + (relation.orders ? String.valueOf(value) : String.valueOf(isTrue()));
    }
  }
}
