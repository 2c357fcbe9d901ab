package dev.korat.engine.concolic;

import dev.korat.engine.finitization.ArrayShape;
import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Scalar;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import dev.korat.engine.search.TestCases;
import dev.korat.engine.symbolic.Memory;
import dev.korat.engine.symbolic.Term;
import dev.korat.engine.symbolic.Tracker;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Makes a variable of each integer, boolean, string and array length of one input, and puts the
 * solver's values in their place. A value that a finitization lists stays as it is.
 */
public final class Variables {
  /** Lengths go up to 8,191. */
  static final int BITS_OF_LENGTH = 13;

  private static final int MOST_VALUES = 1_024;
  private static final int WHOLE = -1;
  private static final int LENGTH = -2;

  /** A slot of a part, or its length; and the whole value there, or a character, or the length. */
  private record Place(int part, int slot, int index) {}

  private final Part input;
  private final Tracker tracker;
  private final List<Place> places = new ArrayList<>();
  private final IdentityHashMap<Value, Place> literals = new IdentityHashMap<>();
  private final Map<Value, Place> arrays = new HashMap<>();
  private final TestCase test;

  /** The input is the roots of a target, or a call. */
  Variables(Part input, Tracker tracker) {
    this.input = input;
    this.tracker = tracker;
    List<Part> parts = input.copy().reachable();
    for (int i = 0; i < parts.size(); i++) {
      List<Choice> slots = parts.get(i).slots();
      for (int slot = 0; slot < slots.size() && literals.size() < MOST_VALUES; slot++) {
        if (isFree(parts.get(i), slot) && slots.get(slot) instanceof Constant value) {
          Constant own = Constant.of((Serializable) Objects.requireNonNull(value.reference()), 0);
          slots.set(slot, own);
          literals.put(own.value(), new Place(i, slot, WHOLE));
        }
      }
    }
    Map<Part, Value> results = new HashMap<>();
    this.test = TestCases.of(parts.get(0), results);
    for (int i = 0; i < parts.size(); i++) {
      if (isStretchable(parts.get(i))) {
        arrays.put(results.get(parts.get(i)), new Place(i, LENGTH, WHOLE));
      }
    }
  }

  private static boolean isFree(Part part, int slot) {
    if (!(part.slots().get(slot) instanceof Constant constant)
        || !(constant.value() instanceof Value.Literal)
        || part.shape().domain(slot).isIntact()) {
      return false;
    }
    Scalar scalar = Scalar.of(constant);
    return scalar == null ? constant.reference() instanceof String : !scalar.isFloating();
  }

  private static boolean isStretchable(Part part) {
    return part.shape() instanceof ArrayShape
        && part.length() < 1 << BITS_OF_LENGTH
        && !fillers(part).isEmpty();
  }

  private static List<Constant> fillers(Part array) {
    return array.shape().domain(0).constants(Extent.of(0));
  }

  public static boolean existIn(Part input) {
    return input.reachable().stream()
        .anyMatch(part ->
            isStretchable(part)
                || IntStream.range(0, part.slots().size()).anyMatch(slot -> isFree(part, slot)));
  }

  /** The same for the inputs of one finitization that differ only in their variables. */
  public static List<Object> shapeOf(Part input) {
    List<Part> parts = input.reachable();
    List<Object> shape = new ArrayList<>();
    for (Part part : parts) {
      shape.add(part.shape());
      for (int slot = 0; slot < part.slots().size(); slot++) {
        Choice held = part.slots().get(slot);
        if (held instanceof Part other) {
          shape.add(parts.indexOf(other));
        } else if (!isFree(part, slot)) {
          shape.add(((Constant) held).value());
        } else if (!isStretchable(part)) {
          shape.add(Objects.requireNonNull(((Constant) held).reference()).getClass());
        }
      }
    }
    return shape;
  }

  Part input() {
    return input;
  }

  TestCase test() {
    return test;
  }

  /** The object to use for a literal of the test case. */
  Object attach(Value literal, Object value) {
    Place place = literals.get(literal);
    if (place == null) {
      return value;
    }
    if (value instanceof String text) {
      return text.length() < 1 << BITS_OF_LENGTH ? attach(text, place) : text;
    }
    long bits = Constant.of((Serializable) value, 0).bits();
    Term term =
        switch (Objects.requireNonNull(Scalar.of(value.getClass()))) {
          case BOOLEAN -> variable(place, bits, 1, false);
          case CHAR -> variable(place, bits, Character.SIZE, false);
          case BYTE -> variable(place, bits, Byte.SIZE, true);
          case SHORT -> variable(place, bits, Short.SIZE, true);
          case LONG -> variable(place, bits, Long.SIZE, true);
          default -> variable(place, bits, Integer.SIZE, true);
        };
    return tracker.memory.attach(value, term);
  }

  private String attach(String text, Place place) {
    Term length =
        variable(
            new Place(place.part(), place.slot(), LENGTH), text.length(), BITS_OF_LENGTH, false);
    Map<Integer, Term> characters = new HashMap<>();
    Function<Integer, Term> character =
        i ->
            variable(
                new Place(place.part(), place.slot(), i),
                i < text.length() ? text.charAt(i) : 'a',
                Character.SIZE,
                false);
    return tracker.memory.attach(
        text, new Memory.Text(length, i -> characters.computeIfAbsent(i, character)));
  }

  /** Takes an array that the test case has made. */
  void attachLength(Value result, Object array) {
    Place place = arrays.get(result);
    if (place != null) {
      Term length = variable(place, Array.getLength(array), BITS_OF_LENGTH, false);
      tracker.memory.put(array, Memory.LENGTH, length);
    }
  }

  /** As the JVM holds it: an int or a long. */
  private Term variable(Place place, long value, int width, boolean signed) {
    places.add(place);
    Term variable = tracker.terms.variable(value, width, signed);
    int held = Math.max(width, Integer.SIZE);
    return signed ? tracker.terms.resize(variable, held) : tracker.terms.zeroExtend(variable, held);
  }

  /** A copy of the input, with other values for some variables. */
  public Part with(Map<Term, Long> values) {
    Part copy = input.copy();
    List<Part> parts = copy.reachable();
    // A string must have its length before its characters, and an array its cells before its
    // length.
    Comparator<Term> order =
        Comparator.comparingInt(variable ->
            placeOf(variable).slot() == LENGTH ? 1 : Math.min(placeOf(variable).index(), 0));
    for (Term variable : values.keySet().stream().sorted(order).toList()) {
      Place place = placeOf(variable);
      set(parts.get(place.part()), place, Objects.requireNonNull(values.get(variable)));
    }
    return copy;
  }

  private Place placeOf(Term variable) {
    return places.get(variable.variables().nextSetBit(0));
  }

  private static void set(Part part, Place place, long value) {
    List<Choice> slots = part.slots();
    if (place.slot() == LENGTH) {
      slots.addAll(
          Collections.nCopies((int) Math.max(0, value - slots.size()), fillers(part).get(0)));
      slots.subList((int) value, slots.size()).clear();
      return;
    }
    Constant old = (Constant) slots.get(place.slot());
    if (!(old.reference() instanceof String before)) {
      slots.set(
          place.slot(), Objects.requireNonNull(Scalar.of(old)).constant(value, Constant.BEYOND));
      return;
    }
    StringBuilder text = new StringBuilder(before);
    if (place.index() == LENGTH) {
      text.append("a".repeat((int) Math.max(0, value - text.length()))).setLength((int) value);
    } else if (place.index() < text.length()) {
      text.setCharAt(place.index(), (char) value);
    }
    slots.set(place.slot(), Constant.of(text.toString(), Constant.BEYOND));
  }
}
