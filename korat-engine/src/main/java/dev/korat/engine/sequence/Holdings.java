package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Operation;
import dev.korat.engine.finitization.Repertoire;
import dev.korat.engine.finitization.ResolvedType;
import dev.korat.engine.hook.Tracked;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Decides which arguments and results the caller of a sequence keeps, to use them again. As a rule
 * these are parts of the state, such as listeners, nodes and tokens.
 */
final class Holdings {
  private static final int MOST_LOOSE = 2;

  private static final ClassValue<Boolean> HAS_EQUALS =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return !Proxy.isProxyClass(type)
              && Stream.of(type.getMethods())
                  .anyMatch(method ->
                      method.getName().equals("equals")
                          && method.getDeclaringClass() != Object.class);
        }
      };

  private final Class<?> own;
  private final Set<Class<?>> parameters = new HashSet<>();
  private final Set<Class<?>> lent = new HashSet<>();
  private boolean sharing;
  private boolean missed;

  Holdings(Repertoire repertoire) {
    this.own = repertoire.type().raw();
    for (Operation operation : repertoire.operations()) {
      operation.types().stream()
          .filter(type -> !type.isContainer())
          .map(ResolvedType::raw)
          .filter(type -> !type.isPrimitive())
          .forEach(parameters::add);
    }
    repertoire.asides().forEach(aside -> lent.add(repertoire.receiverOf(aside)));
  }

  /** Whether copies, iterators and what has left the state are kept too. */
  void share(boolean now) {
    sharing = now;
  }

  boolean isSharing() {
    return sharing;
  }

  /** Whether some call so far has had an object that only sharing would have put to use. */
  boolean hasMissedAny() {
    return missed;
  }

  /** Whether to keep an argument that was made for the call whose outcome is in the image. */
  boolean keepsArgument(Class<?> parameter, Object argument, Image after) {
    Class<?> type = argument.getClass();
    if (type == own) {
      // As a mere element it must not be given its container in turn.
      return parameter != Object.class && (wantsSharing() || after.placeOf(argument) > 0);
    }
    // An equal object finds one that has an equals of its own.
    return !type.isArray()
        && after.placeOf(argument) > 0
        && (!HAS_EQUALS.get(type) || (sharing && lent.contains(type)));
  }

  /** Whether to keep a result that the caller does not have yet. */
  boolean keepsResult(Class<?> declared, Object result, Image before, Image after) {
    Class<?> type = result.getClass();
    if (type == own || lent.contains(type)) {
      return declared != Object.class
          && (wantsSharing() || (type != own && isTaken(declared, result, after)));
    }
    if (parameters.contains(declared) && result instanceof Tracked && after.placeOf(result) < 0) {
      return wantsSharing(); // Such as a memento.
    }
    // A value is a token only if the call has made it up.
    return isTaken(declared, result, after)
        && !(after.isValue(result) && before.placeOf(result) >= 0);
  }

  private boolean isTaken(Class<?> declared, Object result, Image after) {
    return parameters.contains(declared) && !declared.isEnum() && after.placeOf(result) > 0;
  }

  /** Notes an object that sharing has a use for, and says whether it is on. */
  boolean wantsSharing() {
    missed = true;
    return sharing;
  }

  /**
   * Those that the caller still has use for.
   *
   * @param changed whether the object has been changed by other means than an iterator of its own
   */
  List<Held> sift(List<Held> all, Predicate<Held> isInside, boolean changed) {
    Deque<Held> kept = new ArrayDeque<>();
    int loose = 0;
    boolean iterating = changed;
    for (int i = all.size() - 1; i >= 0; i--) {
      Held held = all.get(i);
      if (isInside.test(held)) {
        kept.push(held.loose(false));
      } else if (wantsSharing() && !(iterating && isIterator(held)) && loose++ < MOST_LOOSE) {
        kept.push(held.loose(true));
        iterating |= lent.contains(held.type());
      }
    }
    return List.copyOf(kept);
  }

  /** What such an object does after a change that it has not made itself is not defined. */
  private boolean isIterator(Held held) {
    return held.loose() && lent.contains(held.type());
  }
}
