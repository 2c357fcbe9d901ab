package dev.korat.engine.model;

import java.util.List;

/** A sandbox, as the one proxy selector of a worker sees it from any copy of the engine. */
public interface ConnectionGuard {
  /** Comes before the JDK opens a connection for the classes on the stack. It may stop the run. */
  void connecting(List<Class<?>> callers);
}
