package dev.korat.engine.instrument;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Reports the operands of each test for equal numbers, which tells what a predicate wanted.
 *
 * <pre>Hooks.equality(size, count); if (size != count) ...</pre>
 */
final class Equalities {
  private Equalities() {}

  static void add(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      int opcode = instruction.getOpcode();
      Code code = new Code();
      if (opcode == Opcodes.IF_ICMPEQ || opcode == Opcodes.IF_ICMPNE) {
        code.op(Opcodes.DUP2).hook("equality", "(II)V");
      } else if (opcode == Opcodes.LCMP) {
        int[] locals = code.spill(method, Type.LONG_TYPE, Type.LONG_TYPE);
        code.load(Type.LONG_TYPE, locals[0]).load(Type.LONG_TYPE, locals[1]);
        if (isTestedForZero(instruction)) {
          code.load(Type.LONG_TYPE, locals[0])
              .load(Type.LONG_TYPE, locals[1])
              .hook("equality", "(JJ)V");
        }
      } else if (instruction instanceof MethodInsnNode call
          && call.owner.equals("java/math/BigInteger")
          && (call.name.equals("equals")
              || (call.name.equals("compareTo") && isTestedForZero(call)))) {
        code.op(Opcodes.DUP2).hook("equality", "(" + Code.OBJECT + Code.OBJECT + ")V");
      }
      code.before(method, instruction);
    }
  }

  /** Looks past the probe that may stand between a comparison and its jump. */
  private static boolean isTestedForZero(AbstractInsnNode comparison) {
    AbstractInsnNode next = comparison.getNext();
    while (next != null && !(next instanceof JumpInsnNode)) {
      next = next.getNext();
    }
    return next != null && (next.getOpcode() == Opcodes.IFEQ || next.getOpcode() == Opcodes.IFNE);
  }
}
