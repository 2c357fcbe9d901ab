package dev.korat.engine.instrument;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * Reports the operands of each branch, from which the hooks tell the way that it goes.
 *
 * <pre>Hooks.compare(a, b, 17); if (a &lt; b) ...</pre>
 */
final class Probes {
  private static final String COMPARE_OBJECTS = "(" + Code.OBJECT + Code.OBJECT + "I)V";

  /** A string constant holds 65,535 bytes, and a key takes up to six. */
  private static final int MAX_SWITCH_KEYS = 10_000;

  private Probes() {}

  static void add(MethodNode method, AtomicInteger next) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      int opcode = instruction.getOpcode();
      Code code = new Code();
      if (opcode >= Opcodes.IFEQ && opcode <= Opcodes.IFLE) {
        code.op(Opcodes.DUP, Opcodes.ICONST_0).push(next.getAndAdd(3)).hook("compare", "(III)V");
      } else if (opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ICMPLE) {
        code.op(Opcodes.DUP2).push(next.getAndAdd(3)).hook("compare", "(III)V");
      } else if (opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE) {
        code.op(Opcodes.DUP2).push(next.getAndAdd(2)).hook("compare", COMPARE_OBJECTS);
      } else if (opcode == Opcodes.IFNULL || opcode == Opcodes.IFNONNULL) {
        code.op(Opcodes.DUP, Opcodes.ACONST_NULL);
        code.push(next.getAndAdd(2)).hook("compare", COMPARE_OBJECTS);
      } else if (opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH) {
        String keys = keysOf(instruction);
        code.op(Opcodes.DUP).push(keys).push(next.getAndAdd(keys.length() / 2 + 1));
        code.hook("select", "(ILjava/lang/String;I)V");
      }
      code.before(method, instruction);
    }
  }

  /** {@code Hooks.enterCall(); rotate(node); Hooks.leaveCall(18);} */
  static void addCalls(MethodNode method, AtomicInteger next, ClassPath classPath) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof MethodInsnNode call && !call.name.equals("<init>")) {
        ClassPath.Entry callee = classPath.find(call.owner);
        if (callee != null && callee.origin() == Origin.MODULE) {
          new Code().hook("enterCall", "()V").before(method, call);
          new Code().push(next.getAndIncrement()).hook("leaveCall", "(I)V").after(method, call);
        }
      }
    }
  }

  /** The keys of a switch, in two characters each. */
  static String keysOf(AbstractInsnNode instruction) {
    IntStream keys =
        instruction instanceof TableSwitchInsnNode table
            ? IntStream.rangeClosed(table.min, table.max)
            : ((LookupSwitchInsnNode) instruction).keys.stream().mapToInt(key -> key);
    StringBuilder text = new StringBuilder();
    keys.limit(MAX_SWITCH_KEYS).forEach(key -> text.append((char) (key >>> 16)).append((char) key));
    return text.toString();
  }
}
