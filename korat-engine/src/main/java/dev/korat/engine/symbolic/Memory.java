package dev.korat.engine.symbolic;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The terms of what is not on the stack. A box, a {@code BigInteger} or a string that depends on
 * the input is an object of its own, so its term survives any trip through the JDK.
 */
public final class Memory {
  /** The key of an array's length. Its cells go by their index, and fields by their name. */
  public static final Object LENGTH = new Object();

  /** Holds the static fields. */
  public static final Object STATICS = new Object();

  /** A string. It has characters beyond its present length too. */
  public record Text(Term length, IntFunction<Term> characters) {}

  private final IdentityHashMap<Object, Term> numbers = new IdentityHashMap<>();
  private final IdentityHashMap<Object, Text> texts = new IdentityHashMap<>();
  private final IdentityHashMap<Object, Object> originals = new IdentityHashMap<>();
  private IdentityHashMap<Object, Map<Object, Term>> slots = new IdentityHashMap<>();

  /** The slots before the call, or while the contract looks at those, after it. */
  private @Nullable IdentityHashMap<Object, Map<Object, Term>> other;

  private int depth;

  /** What was last put there. Code that is not shadowed may have written another value since. */
  public @Nullable Term get(@Nullable Object holder, Object key) {
    Map<Object, Term> held = slots.get(holder);
    return held == null ? null : held.get(key);
  }

  public void put(@Nullable Object holder, Object key, @Nullable Term term) {
    if (holder != null && term != null && !term.isConstant()) {
      slots.computeIfAbsent(holder, any -> new HashMap<>()).put(key, term);
    } else if (slots.get(holder) != null) {
      slots.get(holder).remove(key);
    }
  }

  boolean hasSlots(@Nullable Object holder) {
    return !slots.getOrDefault(holder, Map.of()).isEmpty();
  }

  void copySlots(@Nullable Object from, Object to) {
    slots.put(to, new HashMap<>(slots.getOrDefault(from, Map.of())));
  }

  void forgetCells(Object array) {
    Term length = get(array, LENGTH);
    slots.remove(array);
    put(array, LENGTH, length);
  }

  /** An object that equals the box or {@code BigInteger}, and has the term. */
  public Object attach(Object number, Term term) {
    if (term.isConstant()) {
      return number;
    }
    Object copy = copyOf(number);
    numbers.put(copy, term);
    originals.put(copy, number);
    return copy;
  }

  public String attach(String string, Text text) {
    String copy = new String(string.toCharArray());
    texts.put(copy, text);
    originals.put(copy, string);
    return copy;
  }

  @SuppressWarnings({"removal", "deprecation", "BoxedPrimitiveConstructor"}) // valueOf has a cache.
  private static Object copyOf(Object number) {
    return switch (number) {
      case Integer value -> new Integer(value);
      case Long value -> new Long(value);
      case Short value -> new Short(value);
      case Byte value -> new Byte(value);
      case Character value -> new Character(value);
      case Boolean value -> new Boolean(value);
      default -> new BigInteger(((BigInteger) number).toByteArray());
    };
  }

  public @Nullable Term numberOf(@Nullable Object object) {
    return numbers.get(object);
  }

  @Nullable Text textOf(@Nullable Object object) {
    return texts.get(object);
  }

  /** The object that a run with no shadows would have in its place. */
  @Nullable Object original(@Nullable Object object) {
    return originals.getOrDefault(object, object);
  }

  /** The call under test is about to start. */
  void keepAsOld() {
    IdentityHashMap<Object, Map<Object, Term>> copy = new IdentityHashMap<>();
    slots.forEach((holder, held) -> copy.put(holder, new HashMap<>(held)));
    other = copy;
  }

  /** Follows the contract into an {@code \old} expression, or out of one. */
  void turn(boolean back) {
    if ((back ? depth++ : --depth) == 0 && other != null) {
      IdentityHashMap<Object, Map<Object, Term>> left = slots;
      slots = other;
      other = left;
    }
  }
}
