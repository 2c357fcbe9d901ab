package dev.korat.engine.hook;

/** Calls the methods that judge one target, without reflection or boxing. */
public interface Subject {
  boolean holds(int assumption, Inputs inputs);

  void check(Inputs inputs);
}
