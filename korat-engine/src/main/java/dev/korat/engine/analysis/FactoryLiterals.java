package dev.korat.engine.analysis;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.time.Month;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Java has no literals for dates or decimals, so calls like {@code Duration.ofDays(3)} stand in.
 */
final class FactoryLiterals {
  private static final Pattern FACTORY =
      Pattern.compile("java/time/\\w+\\.(of\\w*|parse)|java/math/BigDecimal\\.valueOf");

  private FactoryLiterals() {}

  /** The value that the call makes, or null if it is no such factory on constants. */
  static @Nullable Object of(MethodInsnNode call, List<? extends Operand> operands) {
    if (!FACTORY.matcher(call.owner + "." + call.name).matches()) {
      return null;
    }
    Object[] arguments = operands.stream().map(FactoryLiterals::valueOf).toArray();
    try {
      for (Method method : Class.forName(call.owner.replace('/', '.')).getMethods()) {
        if (Modifier.isStatic(method.getModifiers())
            && method.getName().equals(call.name)
            && Type.getMethodDescriptor(method).equals(call.desc)) {
          return method.invoke(null, arguments);
        }
      }
      return null;
    } catch (ReflectiveOperationException | IllegalArgumentException refused) {
      return null;
    }
  }

  private static @Nullable Object valueOf(Operand operand) {
    if (operand.sources().size() == 1
        && operand.sources().iterator().next() instanceof Place.OfField field
        && field.owner().equals("java/time/Month")) {
      return Month.valueOf(field.name());
    }
    return operand.literal().orElse(null);
  }
}
