package dev.korat.engine.worker;

import dev.korat.engine.model.Check;
import dev.korat.engine.model.Enumeration;
import dev.korat.engine.model.PartRunner;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;

/**
 * Loads the engine once more, for one thread of a long search.
 *
 * <p>The search calls the sandbox's classes for every candidate. The JIT compiler inlines such
 * calls only as long as they reach one or two classes, so threads that share the engine's code each
 * take half as long again.
 */
public final class EngineCopy extends ClassLoader {
  private static final Pattern COPIED =
      Pattern.compile("(dev\\.korat|korat\\.finitization)\\.(?!engine\\.model\\.).*");

  private EngineCopy() {
    super(EngineCopy.class.getClassLoader());
  }

  /** Opens a {@link Check} or an {@link Enumeration} in a new copy. */
  static PartRunner runnerFor(Object request) throws ReflectiveOperationException {
    Class<?> copy = new EngineCopy().loadClass(EngineCopy.class.getName());
    return (PartRunner) copy.getMethod("open", Object.class).invoke(null, request);
  }

  /** Runs in the copy. The user's jars stay open until the worker ends. */
  public static PartRunner open(Object request) {
    if (request instanceof Check check) {
      return CheckRunner.sweep(check.target(), new Loaded(check.module()));
    }
    Enumeration enumeration = (Enumeration) request;
    Loaded code = new Loaded(enumeration.module());
    return EnumerationRunner.open(enumeration, code, code.newSandbox()).enumerator().sweep();
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    if (!COPIED.matcher(name).matches()) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded == null ? findClass(name) : loaded;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = in.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
