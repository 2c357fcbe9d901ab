package dev.korat.engine.instrument;

import dev.korat.engine.hook.Hooks;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A short run of instructions, to be put into a method. */
final class Code {
  static final String HOOKS = Type.getInternalName(Hooks.class);
  static final String OBJECT = "Ljava/lang/Object;";

  private final InsnList instructions = new InsnList();

  Code op(int... opcodes) {
    for (int opcode : opcodes) {
      instructions.add(new InsnNode(opcode));
    }
    return this;
  }

  Code push(Object constant) {
    return add(new LdcInsnNode(constant));
  }

  Code hook(String name, String descriptor) {
    return add(new MethodInsnNode(Opcodes.INVOKESTATIC, HOOKS, name, descriptor, false));
  }

  Code add(AbstractInsnNode instruction) {
    instructions.add(instruction);
    return this;
  }

  /** Moves operands from the stack into spare locals, and returns the local of each. */
  int[] spill(MethodNode method, Type... operands) {
    int[] locals = new int[operands.length];
    int next = method.maxLocals;
    for (int i = operands.length - 1; i >= 0; i--) {
      locals[i] = next;
      next += operands[i].getSize();
      add(new VarInsnNode(operands[i].getOpcode(Opcodes.ISTORE), locals[i]));
    }
    return locals;
  }

  Code load(Type type, int local) {
    return add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), local));
  }

  void before(MethodNode method, AbstractInsnNode place) {
    method.instructions.insertBefore(place, instructions);
  }

  void after(MethodNode method, AbstractInsnNode place) {
    method.instructions.insert(place, instructions);
  }

  void atStart(MethodNode method) {
    method.instructions.insert(instructions);
  }

  /** Turns the long on the stack into the primitive that it encodes. */
  static void decode(GeneratorAdapter out, Type primitive) {
    switch (primitive.getSort()) {
      case Type.LONG -> {}
      case Type.DOUBLE ->
          out.visitMethodInsn(
              Opcodes.INVOKESTATIC, "java/lang/Double", "longBitsToDouble", "(J)D", false);
      case Type.FLOAT -> {
        out.visitInsn(Opcodes.L2I);
        out.visitMethodInsn(
            Opcodes.INVOKESTATIC, "java/lang/Float", "intBitsToFloat", "(I)F", false);
      }
      default -> out.visitInsn(Opcodes.L2I);
    }
  }

  /** Turns the primitive on the stack into a long. */
  static void encode(GeneratorAdapter out, Type primitive) {
    if (primitive.equals(Type.DOUBLE_TYPE)) {
      out.visitMethodInsn(
          Opcodes.INVOKESTATIC, "java/lang/Double", "doubleToRawLongBits", "(D)J", false);
    } else if (primitive.equals(Type.FLOAT_TYPE)) {
      out.visitMethodInsn(
          Opcodes.INVOKESTATIC, "java/lang/Float", "floatToRawIntBits", "(F)I", false);
    }
    if (primitive.getSize() == 1) {
      out.visitInsn(Opcodes.I2L);
    }
  }

  /** A public class with a constructor that takes nothing. */
  static ClassNode newClass(String name, String superName) {
    ClassNode type = new ClassNode();
    type.visit(Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL, name, null, superName, null);
    GeneratorAdapter constructor = newMethod(type, Opcodes.ACC_PUBLIC, "<init>", "()V");
    constructor.loadThis();
    constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, superName, "<init>", "()V", false);
    constructor.returnValue();
    return type;
  }

  static boolean isReference(Type type) {
    return type.getSort() >= Type.ARRAY;
  }

  /** Adds an empty synthetic method to a class, and returns a writer for its body. */
  static GeneratorAdapter newMethod(ClassNode type, int access, String name, String descriptor) {
    MethodNode method =
        new MethodNode(access | Opcodes.ACC_SYNTHETIC, name, descriptor, null, null);
    method.maxLocals = Type.getArgumentsAndReturnSizes(descriptor) >> 2;
    method.maxStack = method.maxLocals + 2;
    type.methods.add(method);
    return new GeneratorAdapter(method, method.access, name, descriptor);
  }
}
