package dev.korat.engine.instrument;

import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the {@code equals} and {@code hashCode} methods that a resumed predicate need not notice.
 *
 * <p>When the JDK calls the user's code, that takes a step, and the step drops the checkpoints. A
 * wrapper that only compares its own fields changes nothing and will answer the same when the call
 * is undone. Such a method takes a step only where it reads a field of the input.
 */
final class Keys {
  private static final Set<String> METHODS = Set.of("hashCode()I", "equals(" + Code.OBJECT + ")Z");

  /** If these reach the user's code, that answers for itself. */
  private static final Set<String> CALLS = Set.of("hashCode()I", "getClass()Ljava/lang/Class;");

  private Keys() {}

  static boolean isPlain(MethodNode method) {
    InsnList code = method.instructions;
    return METHODS.contains(method.name + method.desc)
        && Stream.of(code.toArray())
            .allMatch(instruction ->
                isPlain(instruction)
                    && Steps.targets(instruction)
                        .allMatch(label -> code.indexOf(label) > code.indexOf(instruction)));
  }

  private static boolean isPlain(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof MethodInsnNode call) {
      return Substitutions.isIdentityHash(call)
          || (opcode != Opcodes.INVOKESTATIC && CALLS.contains(call.name + call.desc));
    }
    boolean cell =
        (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD)
            || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE);
    return (opcode <= Opcodes.RETURN && !cell)
        || opcode == Opcodes.GETFIELD
        || opcode == Opcodes.CHECKCAST
        || opcode == Opcodes.INSTANCEOF
        || opcode == Opcodes.IFNULL
        || opcode == Opcodes.IFNONNULL;
  }
}
