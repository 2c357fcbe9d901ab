package dev.korat.engine.instrument;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Announces each access to a field of the module's classes, and to an array cell.
 *
 * <pre>
 * Hooks.read(node.korat$mark$left); x = node.left;
 * Hooks.writeCell(a, i); a[i] = x;
 * </pre>
 */
final class Barriers {
  private static final String CELL = "(" + Code.OBJECT + "I)V";

  private Barriers() {}

  static void add(ClassNode type, MethodNode method, ClassPath classPath, String readHook) {
    // Until a constructor has called its parent, "this" may be written but not read.
    int unconstructed = method.name.equals("<init>") ? 1 : 0;
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      int opcode = instruction.getOpcode();
      Code code = new Code();
      if (unconstructed > 0 && opcode == Opcodes.NEW) {
        unconstructed++;
      } else if (instruction instanceof MethodInsnNode call) {
        unconstructed -= unconstructed > 0 && call.name.equals("<init>") ? 1 : 0;
      } else if (instruction instanceof FieldInsnNode field) {
        boolean early = unconstructed > 0 && field.owner.equals(type.name);
        if (opcode == Opcodes.GETFIELD && classPath.isMarked(field.owner, field.name)) {
          announce(code, field, readHook);
        } else if (opcode == Opcodes.PUTFIELD
            && !early
            && classPath.isMarked(field.owner, field.name)) {
          Type value = Type.getType(field.desc);
          int local = code.spill(method, value)[0];
          announce(code, field, "write").load(value, local);
        } else if (opcode == Opcodes.PUTFIELD && early && !field.name.contains("$")) {
          // The object may be another one, as in this(other.count++), but cannot be asked.
          code.hook("exposeAll", "()V");
        }
      } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
        code.op(Opcodes.DUP2).hook("readCell", CELL);
      } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
        Type value = storedType(opcode);
        int local = code.spill(method, value)[0];
        code.op(Opcodes.DUP2).hook("writeCell", CELL).load(value, local);
      }
      code.before(method, instruction);
    }
  }

  private static Code announce(Code code, FieldInsnNode field, String hook) {
    return code.op(Opcodes.DUP)
        .add(new FieldInsnNode(Opcodes.GETFIELD, field.owner, Marks.nameOf(field.name), "I"))
        .hook(hook, "(I)V");
  }

  static Type storedType(int opcode) {
    return switch (opcode) {
      case Opcodes.LASTORE -> Type.LONG_TYPE;
      case Opcodes.FASTORE -> Type.FLOAT_TYPE;
      case Opcodes.DASTORE -> Type.DOUBLE_TYPE;
      case Opcodes.AASTORE -> Type.getType(Code.OBJECT);
      default -> Type.INT_TYPE;
    };
  }
}
