package dev.korat.engine.symbolic;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the model of a call into code that is not shadowed. With none, its result is concrete. */
final class Models {

  /** Nothing that the program can see depends on what these are given. */
  private static final Set<String> BLIND =
      Set.of("requireNonNull", "getClass", "print", "println", "printf");

  private static final int MOST_LOOKED_AT = 64;

  /** A list does these whatever its elements are. */
  private static final Set<String> CARRYING =
      Set.of("size", "isEmpty", "iterator", "add", "set", "forEach");

  /** To go through one of these runs no code of the user's. */
  private static final Pattern PLAIN_CONTAINERS =
      Pattern.compile(
          "java\\.util\\.(\\w+|ImmutableCollections\\$(List|Set|Map)\\w+|Arrays\\$ArrayList)");

  private Models() {}

  /** The term of the result, if that is an integer. */
  static @Nullable Term apply(Invocation call) {
    if (call.isOfSupport()) {
      support(call);
    } else if (call.name.equals("clone")
        && call.owner.equals("java/lang/Object")
        && isShadowed(call.operand(0))) {
      call.then(copy -> call.tracker.memory.copySlots(call.operand(0), copy));
    } else if (call.operands().stream().anyMatch(operand -> matters(call, operand))) {
      Object first = call.operand(0);
      boolean modelled =
          BLIND.contains(call.name)
              || (first instanceof List
                  && !isShadowed(first)
                  && CARRYING.contains(call.name)
                  && !(call.operand(1) instanceof Term index && !index.isConstant()))
              || NumberModels.apply(call)
              || (first instanceof String text && TextModels.apply(call, text))
              || (first instanceof ByteBuffer buffer && new BufferModels(call, buffer).apply())
              || (first instanceof List<?> list && get(call, list))
              || (first != null && first.getClass().isArray() && ArrayModels.apply(call, first));
      if (!modelled && isShadowed(first)) {
        call.tracker.awaitCallee();
      } else if (!modelled) {
        call.tracker.decisions.lose();
      }
    }
    return call.result();
  }

  @SuppressWarnings("ByteBufferBackingArray") // Only the array's identity is used.
  private static boolean matters(Invocation call, @Nullable Object operand) {
    Memory memory = call.tracker.memory;
    if (operand instanceof ByteBuffer buffer) {
      return buffer.hasArray() && memory.hasSlots(buffer.array());
    }
    if (operand instanceof Iterable || operand instanceof Map || operand instanceof Optional) {
      return PLAIN_CONTAINERS.matcher(operand.getClass().getName()).matches()
          && elementsOf(operand)
              .limit(MOST_LOOKED_AT)
              .anyMatch(each -> memory.numberOf(each) != null || memory.textOf(each) != null);
    }
    if (operand instanceof Object[] rows
        && Arrays.stream(rows).anyMatch(row -> memory.hasSlots(row) && row.getClass().isArray())) {
      return true;
    }
    return operand instanceof Term term
        ? !term.isConstant()
        : memory.numberOf(operand) != null
            || memory.textOf(operand) != null
            || (memory.hasSlots(operand)
                && (operand instanceof Record
                    || Objects.requireNonNull(operand).getClass().isArray()));
  }

  private static Stream<?> elementsOf(Object container) {
    if (container instanceof Map<?, ?> map) {
      return Stream.concat(map.keySet().stream(), map.values().stream());
    }
    return container instanceof Collection<?> all
        ? all.stream()
        : container instanceof Optional<?> one ? one.stream() : Stream.empty();
  }

  /** Whether the call goes to the module, although it names a type of the JDK's. */
  private static boolean isShadowed(@Nullable Object receiver) {
    return receiver != null
        && !(receiver instanceof Term
            || receiver instanceof Record
            || receiver.getClass().isArray())
        && !receiver.getClass().getModule().isNamed();
  }

  private static boolean get(Invocation call, List<?> list) {
    if (!call.name.equals("get") || isShadowed(list) || !(call.operand(1) instanceof Term index)) {
      return false;
    }
    Term size = call.terms.constant(list.size(), Integer.SIZE);
    if (Cells.isWithin(call.tracker, index, size, call.site)) {
      Cells.split(call.tracker, index, call.site);
    }
    return true;
  }

  private static void support(Invocation call) {
    Memory memory = call.tracker.memory;
    switch (call.owner.substring(Invocation.SUPPORT.length()) + "." + call.name) {
      case "Probe.calling" -> memory.keepAsOld();
      case "Call.enterOld" -> memory.turn(true);
      case "Call.leaveOld" -> memory.turn(false);
      case "Call.saw" -> call.gives(call.operand(2) instanceof Term value ? value : null);
      case "Exact.toInt" -> NumberModels.exact(call, Integer.SIZE);
      case "Exact.toLong", "Exact.clamp" -> NumberModels.exact(call, Long.SIZE);
      case "Seq.same" -> NumberModels.equal(call);
      case "StaleTest.unless" -> call.tracker.isZero(call.integer(0), call.site);
      case "Call.outcome" -> call.tracker.isZero(call.integer(3), call.site);
      default -> {}
    }
  }
}
