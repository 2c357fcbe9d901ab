package dev.korat.support;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** Reaches the classes and members that a contract cannot name. */
public final class Hidden {
  private Hidden() {}

  /** The class with this binary name, as the contract's class loader sees it. */
  public static Class<?> type(Class<?> contract, String name) {
    try {
      return Class.forName(name, false, contract.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new StaleTest("the class " + name + " is gone", e);
    }
  }

  /** Reads a field; the receiver is null for a static one. */
  public static @Nullable Object read(
      Class<?> contract, String owner, String name, @Nullable Object receiver) {
    try {
      Field field = type(contract, owner).getDeclaredField(name);
      field.setAccessible(true);
      return field.get(receiver);
    } catch (ReflectiveOperationException e) {
      throw new StaleTest("the field " + owner + "." + name + " is gone", e);
    }
  }

  /** Calls a method or constructor, and lets its own exception through, checked or not. */
  public static @Nullable Object call(
      Class<?> contract,
      String owner,
      String name,
      String descriptor,
      @Nullable Object receiver,
      @Nullable Object[] arguments) {
    Class<?> type = type(contract, owner);
    try {
      Class<?>[] parameters =
          MethodType.fromMethodDescriptorString(descriptor, contract.getClassLoader())
              .parameterArray();
      if (name.equals("<init>")) {
        Constructor<?> constructor = type.getDeclaredConstructor(parameters);
        constructor.setAccessible(true);
        return constructor.newInstance(arguments);
      }
      Method method = type.getDeclaredMethod(name, parameters);
      method.setAccessible(true);
      return method.invoke(receiver, arguments);
    } catch (InvocationTargetException e) {
      throw Hidden.<RuntimeException>rethrow(e.getTargetException());
    } catch (ReflectiveOperationException | TypeNotPresentException e) {
      throw new StaleTest(owner + "." + name + descriptor + " is gone", e);
    }
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  private static <T extends Throwable> T rethrow(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
