package dev.korat.engine.instrument;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Announces what is handed to code that is not instrumented. The JDK can read an array directly,
 * but an object only through its methods or by reflection, so {@code set.add(node)} reads nothing.
 *
 * <pre>Hooks.escape(a); Arrays.sort(a);</pre>
 */
final class Escapes {
  private static final String TAKES_OBJECT = "(" + Code.OBJECT + ")V";

  /** The types that an array can hide behind. */
  private static final Set<String> ARRAY_SUPERTYPES =
      Set.of("java/lang/Object", "java/lang/Cloneable", "java/io/Serializable");

  /** These reach the fields of the objects that they are given. */
  private static final List<String> REFLECTION =
      List.of(
          "java/lang/reflect/Field",
          "java/lang/invoke/VarHandle",
          "java/util/concurrent/atomic/AtomicIntegerFieldUpdater",
          "java/util/concurrent/atomic/AtomicLongFieldUpdater",
          "java/util/concurrent/atomic/AtomicReferenceFieldUpdater",
          "sun/misc/Unsafe");

  /** These follow references, or hold on to objects that they were given earlier. */
  private static final List<String> DEEP_REFLECTION =
      List.of("java/io/ObjectOutput", "java/lang/invoke/MethodHandle", "java/beans/");

  private Escapes() {}

  static void add(MethodNode method, ClassPath classPath) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof MethodInsnNode call && leaks(call, classPath)) {
        announce(method, call);
      } else if (instruction.getOpcode() == Opcodes.ARETURN && method.name.equals("toArray")) {
        // The one callback whose array the JDK reads, as in new ArrayList<>(collection).
        new Code().op(Opcodes.DUP).hook("escape", TAKES_OBJECT).before(method, instruction);
      }
    }
  }

  /** Whether the callee could read a slot unseen. */
  static boolean leaks(MethodInsnNode call, ClassPath classPath) {
    boolean takesArray =
        Arrays.stream(Type.getArgumentTypes(call.desc)).anyMatch(Escapes::mayBeArray);
    return (takesArray
            || isClone(call)
            || isAmong(call, REFLECTION)
            || isAmong(call, DEEP_REFLECTION))
        && !call.owner.equals(Code.HOOKS)
        && !classPath.isInstrumented(call.owner, call.name, call.desc);
  }

  private static void announce(MethodNode method, MethodInsnNode call) {
    Code code = new Code();
    if (isAmong(call, DEEP_REFLECTION)) {
      code.hook("exposeAll", "()V");
    } else if (isClone(call)) {
      code.op(Opcodes.DUP).hook("expose", TAKES_OBJECT);
    } else {
      boolean reflective = isAmong(call, REFLECTION);
      Type[] arguments = Type.getArgumentTypes(call.desc);
      int[] locals = code.spill(method, arguments);
      for (int i = 0; i < arguments.length; i++) {
        code.load(arguments[i], locals[i]);
        if (reflective ? Code.isReference(arguments[i]) : mayBeArray(arguments[i])) {
          code.op(Opcodes.DUP).hook(reflective ? "expose" : "escape", TAKES_OBJECT);
        }
      }
    }
    code.before(method, call);
  }

  private static boolean mayBeArray(Type type) {
    return type.getSort() == Type.ARRAY
        || (type.getSort() == Type.OBJECT && ARRAY_SUPERTYPES.contains(type.getInternalName()));
  }

  private static boolean isClone(MethodInsnNode call) {
    return call.name.equals("clone")
        && call.desc.startsWith("()")
        && call.getOpcode() != Opcodes.INVOKESTATIC;
  }

  private static boolean isAmong(MethodInsnNode call, List<String> owners) {
    return owners.stream().anyMatch(call.owner::startsWith);
  }
}
