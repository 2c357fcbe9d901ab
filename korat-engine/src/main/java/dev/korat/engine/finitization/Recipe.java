package dev.korat.engine.finitization;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Objects that are made through their API: by one call, or by one call and then one per element.
 */
public final class Recipe implements Made {
  /** Stands for the result of a call that is made only for what it does. */
  private static final Object DONE = new Object();

  private final Executable maker;
  private final @Nullable Method adder;
  private final List<Constant> makerArguments;
  private final List<Domain> domains = new ArrayList<>();
  private @Nullable Predicate<@Nullable Object[]> gate;
  private Predicate<Object> acceptable = result -> true;
  private boolean needsResult = true;
  private boolean mayThrow;
  private boolean shared;
  private boolean plainList = true;
  private boolean recursive;
  private boolean ordered;

  private Recipe(Executable maker, @Nullable Method adder, List<Constant> makerArguments) {
    this.maker = maker;
    this.adder = adder;
    this.makerArguments = makerArguments;
    maker.trySetAccessible();
  }

  /** Each slot is an operand of the call: the receiver, if it has one, then the arguments. */
  static Recipe calling(Executable maker) {
    return new Recipe(maker, null, List.of());
  }

  /** A call of the module's, which is made only if the gate lets its operands pass. */
  static Recipe guarded(
      Executable member, Predicate<@Nullable Object[]> gate, boolean needsResult) {
    Recipe recipe = calling(member);
    recipe.gate = gate;
    recipe.needsResult = needsResult;
    return recipe;
  }

  /** An exception is no refusal of this call. */
  Recipe throwing() {
    mayThrow = true;
    return this;
  }

  public boolean mayThrow() {
    return mayThrow;
  }

  @Override
  public boolean isCall() {
    return gate != null;
  }

  public boolean admits(@Nullable Object[] operands) {
    return gate == null || gate.test(operands);
  }

  /** The slots are the elements of a collection, or the keys and values of a map in turn. */
  static Recipe filling(Executable maker, List<Constant> arguments, boolean isMap) {
    Method adder =
        isMap
            ? JdkTypes.method(Map.class, "put", Object.class, Object.class)
            : JdkTypes.method(Collection.class, "add", Object.class);
    return new Recipe(maker, adder, arguments);
  }

  /** Any other result counts as a refusal. */
  Recipe accepting(Predicate<Object> test) {
    acceptable = test;
    return this;
  }

  Recipe with(Domain domain) {
    domains.add(domain);
    return this;
  }

  /** Its objects can be changed, so it matters whether two slots hold the same one. */
  Recipe share() {
    shared = true;
    return this;
  }

  /** Each site that uses the recipe says whether any list would do there. */
  void allowPlainList(boolean allowed) {
    plainList &= allowed;
  }

  /** A site relies on the order in which a linked set or map was filled. */
  void markOrdered() {
    ordered = true;
  }

  void markRecursive() {
    recursive = true;
  }

  public Executable maker() {
    return maker;
  }

  public List<Constant> makerArguments() {
    return makerArguments;
  }

  public @Nullable Method adder() {
    return adder;
  }

  /** A list of constants in slots that any {@link List} would fit. */
  public boolean isPlainList() {
    return plainList && adder != null;
  }

  /** Whether the order of adding makes no difference to what the collection equals or yields. */
  public boolean isUnordered() {
    return adder != null
        && !ordered
        && (hasUniqueKeys() || PriorityQueue.class.isAssignableFrom(maker.getDeclaringClass()));
  }

  /** Whether it is a set or a map. */
  public boolean hasUniqueKeys() {
    Class<?> type = maker.getDeclaringClass();
    return adder != null && (Set.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type));
  }

  /** The object, or null if the values are refused or a set would drop one of them. */
  @Override
  public @Nullable Object build(@Nullable Object[] values) {
    try {
      if (!admits(values)) {
        return null;
      }
      if (adder == null) {
        Object result = make(values);
        return !needsResult ? DONE : result != null && acceptable.test(result) ? result : null;
      }
      Object container = make(makerArguments.stream().map(Constant::reference).toArray());
      return container != null && fill(container, values) ? container : null;
    } catch (InvocationTargetException | RuntimeException | AssertionError refused) {
      if (refused.getCause() instanceof OutOfMemoryError exhausted) {
        throw exhausted;
      }
      return mayThrow && refused.getCause() instanceof Exception ? DONE : null;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot call " + maker, e);
    }
  }

  /** Makes the one call, whatever the gate says. */
  public @Nullable Object make(@Nullable Object[] operands) throws ReflectiveOperationException {
    if (maker instanceof Constructor<?> constructor) {
      return constructor.newInstance(operands);
    }
    return Modifier.isStatic(maker.getModifiers())
        ? ((Method) maker).invoke(null, operands)
        : ((Method) maker).invoke(operands[0], Arrays.copyOfRange(operands, 1, operands.length));
  }

  @SuppressWarnings("unchecked") // The domains give elements of the declared types.
  private boolean fill(Object container, @Nullable Object[] values) {
    if (domains.size() == 2) {
      Map<@Nullable Object, @Nullable Object> map =
          (Map<@Nullable Object, @Nullable Object>) container;
      for (int i = 0; i < values.length; i += 2) {
        map.put(values[i], values[i + 1]);
      }
      return 2 * map.size() == values.length;
    }
    Collection<@Nullable Object> collection = (Collection<@Nullable Object>) container;
    Collections.addAll(collection, values);
    return collection.size() == values.length;
  }

  @Override
  public List<Domain> domains() {
    return domains;
  }

  @Override
  public boolean isSequence() {
    return adder != null;
  }

  @Override
  public boolean isShared() {
    return shared;
  }

  @Override
  public int capacity(int scope) {
    return recursive ? scope : Integer.MAX_VALUE;
  }
}
