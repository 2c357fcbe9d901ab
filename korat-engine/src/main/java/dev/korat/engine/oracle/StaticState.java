package dev.korat.engine.oracle;

import dev.korat.engine.instrument.Sandbox;
import java.lang.reflect.Method;
import java.util.Set;

/** Puts static state back between runs, with the support class that the generated tests use. */
public final class StaticState {
  private static final String STATICS = "dev.korat.support.Build$Statics";

  private StaticState() {}

  /** Notes the state of the classes now, and returns what restores it. */
  public static Runnable keep(Sandbox sandbox, Set<Class<?>> classes) {
    if (classes.isEmpty()) {
      return () -> {};
    }
    try {
      Object statics = sandbox.type(STATICS).getConstructor().newInstance();
      for (Class<?> type : classes) {
        sandbox.method(STATICS, "keep", 2).invoke(statics, type);
      }
      Method restore = sandbox.method(STATICS, "restore", 1);
      return () -> restore(restore, statics);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot record the static state of " + classes, e);
    }
  }

  private static void restore(Method restore, Object statics) {
    try {
      restore.invoke(statics);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot put static state back", e);
    }
  }
}
