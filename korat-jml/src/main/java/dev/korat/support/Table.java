package dev.korat.support;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Stands for any functional interface: a pure function that looks its result up in a table. */
@SuppressWarnings({"PatternMatchingInstanceof", "EnumOrdinal"})
public final class Table implements InvocationHandler {
  private final Object[] results;

  /** Arguments that have no value to go by are numbered as they come. */
  private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();

  private Table(Object[] results) {
    this.results = results;
  }

  /** The function whose result, for arguments that add up to n, is entry n modulo the length. */
  public static <T> T of(Class<T> type, Object[] results) {
    if (results.length == 0) {
      throw new IllegalArgumentException("A table needs an entry");
    }
    Class<?>[] types = {type};
    return type.cast(
        Proxy.newProxyInstance(Table.class.getClassLoader(), types, new Table(results)));
  }

  /** The function with one result. */
  public static <T> T always(Class<T> type, Object result) {
    return of(type, new Object[] {result});
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public @Nullable Object invoke(Object proxy, Method method, @Nullable Object[] arguments)
      throws Throwable {
    if (method.isDefault()) {
      return callDefault(proxy, method, arguments);
    }
    if (method.getDeclaringClass() == Object.class) {
      if (method.getName().equals("equals")) {
        return proxy == arguments[0];
      }
      return method.getName().equals("hashCode")
          ? (Object) results.length
          : "table" + Describe.value(results);
    }
    int sum = 0;
    for (int i = 0; arguments != null && i < arguments.length; i++) {
      sum += numberOf(arguments[i]);
    }
    return results[Math.floorMod(sum, results.length)];
  }

  /** Runs a method such as {@code negate()}. Only from JDK 16 on is there a plain way to. */
  private static Object callDefault(Object proxy, Method method, @Nullable Object[] arguments)
      throws Throwable {
    try {
      return InvocationHandler.class
          .getMethod("invokeDefault", Object.class, Method.class, Object[].class)
          .invoke(null, proxy, method, arguments);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    } catch (NoSuchMethodException beforeJdk16) {
      Class<?> owner = method.getDeclaringClass();
      MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
      return lookupFor(owner)
          .findSpecial(owner, method.getName(), type, owner)
          .bindTo(proxy)
          .invokeWithArguments(arguments == null ? new Object[0] : arguments);
    }
  }

  /** JDK 8 lets only the interface itself call its default method. */
  private static MethodHandles.Lookup lookupFor(Class<?> owner)
      throws ReflectiveOperationException {
    if (!System.getProperty("java.specification.version").equals("1.8")) {
      return MethodHandles.lookup();
    }
    Constructor<MethodHandles.Lookup> inside =
        MethodHandles.Lookup.class.getDeclaredConstructor(Class.class, int.class);
    inside.setAccessible(true);
    return inside.newInstance(owner, MethodHandles.lookup().lookupModes());
  }

  private int numberOf(@Nullable Object argument) {
    if (argument instanceof Number) {
      return ((Number) argument).intValue();
    }
    if (argument instanceof Enum) {
      return ((Enum<?>) argument).name().hashCode();
    }
    if (argument instanceof Boolean) {
      return (Boolean) argument ? 1 : 0;
    }
    if (argument instanceof String || argument instanceof Character) {
      return argument.hashCode();
    }
    if (argument == null
        || argument.getClass().getName().startsWith("java.")
        || hasOwnEquals(argument)) {
      return 0; // Equal arguments must give equal results, and their hashes may vary between runs.
    }
    return numbers.computeIfAbsent(argument, key -> numbers.size());
  }

  private static boolean hasOwnEquals(Object argument) {
    try {
      return argument.getClass().getMethod("equals", Object.class).getDeclaringClass()
          != Object.class;
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
  }
}
