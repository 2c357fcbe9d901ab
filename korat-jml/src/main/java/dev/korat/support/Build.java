package dev.korat.support;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.zip.CRC32;

/** What a generated test needs to build its input, whatever the access rules say, and to run it. */
public final class Build {
  // Making such a constructor costs far more than calling it.
  private static final ClassValue<Constructor<?>> BLANK_CONSTRUCTORS =
      new ClassValue<Constructor<?>>() {
        @Override
        protected Constructor<?> computeValue(Class<?> type) {
          return reflect(() -> blankConstructor(type));
        }
      };

  private Build() {}

  /** Returns a class that the test cannot name, by its binary name. */
  public static Class<?> type(String name) {
    return reflect(() -> Class.forName(name, false, Build.class.getClassLoader()));
  }

  /** Makes an object without running a constructor, so every field is zero, false or null. */
  public static <T> T allocate(Class<T> type) {
    return type.cast(reflect(() -> BLANK_CONSTRUCTORS.get(type).newInstance()));
  }

  /** Makes an array of nulls. */
  public static Object[] array(Class<?> component, int length) {
    return (Object[]) Array.newInstance(component, length);
  }

  /** Makes an array of the given cells. */
  public static Object[] arrayOf(Class<?> component, Object... cells) {
    Object[] array = array(component, cells.length);
    System.arraycopy(cells, 0, array, 0, cells.length);
    return array;
  }

  /** Sets a field, own or inherited, even a private or final one. */
  public static void set(Object object, String field, Object value) {
    set(object, object.getClass(), field, value);
  }

  /** Sets a field of the given superclass, which a field of the same name may hide. */
  public static void set(Object object, Class<?> owner, String field, Object value) {
    reflect(() -> {
      field(owner, field).set(object, value);
      return object;
    });
  }

  /** Reads a static field. */
  public static Object constant(Class<?> owner, String field) {
    return reflect(() -> field(owner, field).get(null));
  }

  /** Calls the constructor that has the given JVM descriptor. */
  public static Object construct(Class<?> type, String descriptor, Object... arguments) {
    return reflect(() -> {
      Constructor<?> constructor = type.getDeclaredConstructor(parameters(descriptor));
      constructor.setAccessible(true);
      return constructor.newInstance(arguments);
    });
  }

  /** Calls the method that has the given JVM descriptor. A static one has a null receiver. */
  public static Object call(
      Class<?> owner, String name, String descriptor, Object receiver, Object... arguments) {
    return reflect(() -> {
      Method method = owner.getDeclaredMethod(name, parameters(descriptor));
      method.setAccessible(true);
      return method.invoke(receiver, arguments);
    });
  }

  /** Fails with the message if the call, which a test makes itself, does not end promptly. */
  public static void mustEnd(Call call, String message) {
    try {
      TimeLimit.enforce(call, message, new Throwable().getStackTrace()[1]);
    } catch (Throwable thrown) {
      throw Build.<RuntimeException>rethrow(thrown);
    }
  }

  /** Makes a call that prints too much, and drops what it prints. */
  public static void quietly(Call call) {
    try {
      Mute.during(call);
    } catch (Throwable thrown) {
      throw Build.<RuntimeException>rethrow(thrown);
    }
  }

  /**
   * Ends a counterexample that did not fail. That is good news only if the code has changed since
   * the counterexample was found; the same code has broken its contract once, and must not pass.
   *
   * @param checksum the CRC-32 that the class file had then
   */
  public static void failIfUnchanged(Class<?> type, long checksum) {
    CRC32 now = new CRC32();
    try (InputStream in =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      byte[] buffer = new byte[8192];
      for (int n = in.read(buffer); n >= 0; n = in.read(buffer)) {
        now.update(buffer, 0, n);
      }
    } catch (IOException e) {
      throw new IllegalStateException("Cannot read the class file of " + type.getName(), e);
    }
    if (now.getValue() == checksum) {
      throw new AssertionError(
          "This input broke the contract during korat:generate (see target/korat/report.json) but"
              + " not now, though "
              + type.getName()
              + " is unchanged. Its outcome may depend on the clock, randomness, identity hashes or"
              + " static state. If you have fixed another class since, generate the tests again.");
    }
  }

  /** A call that may throw anything. */
  public interface Call {
    /** Makes the call. */
    void run() throws Throwable;
  }

  /** The static fields that one test sets, with the values to put back after it. */
  public static final class Statics {
    private final Deque<Runnable> undo = new ArrayDeque<>();

    /** Starts with nothing to put back. */
    public Statics() {}

    /**
     * Sets a static field until {@link #restore}. A path such as {@code INSTANCE.count} goes on to
     * a field of its object.
     */
    public void set(Class<?> owner, String path, Object value) {
      int dot = path.lastIndexOf('.');
      Object holder = dot < 0 ? owner : follow(owner, path.substring(0, dot));
      Class<?> type = dot < 0 ? owner : holder.getClass();
      String field = path.substring(dot + 1);
      Object before = follow(owner, path);
      Build.set(holder, type, field, value);
      undo.push(() -> Build.set(holder, type, field, before));
    }

    /** The same, with a new object of a class. */
    public void renew(Class<?> owner, String path, Class<?> type) {
      set(owner, path, reflect(() -> type.getConstructor().newInstance()));
    }

    /**
     * Replaces the contents of the object at a path until {@link #restore}: the elements of a
     * collection, the keys and values of a map in turn, the value of an atomic variable or a string
     * builder, or the first cells of an array whose others are to be blank.
     */
    public void fill(Class<?> owner, String path, Object... contents) {
      Object object = follow(owner, path);
      Object values = contents;
      if (object.getClass().isArray()) {
        values = Array.newInstance(object.getClass().getComponentType(), Array.getLength(object));
        for (int i = 0; i < contents.length; i++) {
          Array.set(values, i, contents[i]);
        }
      }
      Shape shape = Shape.of(object.getClass())[0];
      Object before = shape.capture(object);
      undo.push(() -> shape.restore(object, before));
      shape.restore(object, values);
    }

    private static Object follow(Class<?> owner, String path) {
      int dot = path.lastIndexOf('.');
      if (dot < 0) {
        return constant(owner, path);
      }
      Object holder = follow(owner, path.substring(0, dot));
      return reflect(() -> field(holder.getClass(), path.substring(dot + 1)).get(holder));
    }

    /** Notes a class's static fields and all that they lead to, until {@link #restore}. */
    public void keep(Class<?> owner) {
      OldState state = new OldState(new String[0], new Object[0], owner);
      undo.push(state::rollBack);
      // To a contract a draw is no write, so the old state has nothing of generators.
      for (Object object : state.recorded()) {
        Runnable rewind = Generators.rewinder(object);
        if (rewind != null) {
          undo.push(rewind);
        }
      }
    }

    /** Gives each field the value that it had before it was first set or kept. */
    public void restore() {
      undo.forEach(Runnable::run);
    }
  }

  private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
    for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (field.getName().equals(name)) {
          field.setAccessible(true);
          return field;
        }
      }
    }
    throw new NoSuchFieldException(owner.getName() + "." + name);
  }

  private static Class<?>[] parameters(String descriptor) {
    return MethodType.fromMethodDescriptorString(descriptor, Build.class.getClassLoader())
        .parameterArray();
  }

  // Naming ReflectionFactory in source would break builds that use -Werror or modules.
  private static Constructor<?> blankConstructor(Class<?> type)
      throws ReflectiveOperationException {
    Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
    Object instance = factory.getMethod("getReflectionFactory").invoke(null);
    return (Constructor<?>)
        factory
            .getMethod("newConstructorForSerialization", Class.class, Constructor.class)
            .invoke(instance, type, Object.class.getConstructor());
  }

  private interface Reflection<T> {
    T get() throws ReflectiveOperationException;
  }

  private static <T> T reflect(Reflection<T> reflection) {
    try {
      return reflection.get();
    } catch (InvocationTargetException e) {
      throw Build.<RuntimeException>rethrow(e.getTargetException());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(
          "This test no longer fits the code; generate or export it again. " + e, e);
    }
  }

  @SuppressWarnings("unchecked")
  static <E extends Throwable> RuntimeException rethrow(Throwable thrown) throws E {
    throw (E) thrown;
  }
}
