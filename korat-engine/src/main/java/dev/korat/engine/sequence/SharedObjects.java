package dev.korat.engine.sequence;

import java.util.List;

/**
 * The pass in which the caller also keeps what is no part of the object: copies, the other objects
 * of its class that it was given, iterators, and handles that are spent. It passes them again,
 * calls the methods of what the object has lent, and goes on with the others of its class.
 */
final class SharedObjects {
  private SharedObjects() {}

  /** Returns the states that it has reached, those of the shortest sequences first. */
  static List<State> run(Walk walk, long calls) {
    walk.share(true);
    ByShape shapes = new ByShape(walk);
    walk.allow(calls / 2);
    shapes.run();
    RandomCalls random = new RandomCalls(walk);
    walk.allow(calls / 2);
    random.run();
    walk.share(false);
    return shapes.states();
  }
}
