package dev.korat.engine.instrument;

import dev.korat.engine.hook.Scratch;
import dev.korat.engine.hook.Suspension;
import dev.korat.engine.hook.Trail;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Makes what a resumable method changes undoable, or marks the run as tainted where it cannot.
 *
 * <pre>
 * Trail.field(node, node.visited, 7, RUN.trail); node.visited = true;
 * Scratch.add(seen, node, RUN);
 * RUN.tainted = true; Collections.sort(keys);
 * </pre>
 */
final class TwinEffects {
  private static final Type RUN = Type.getType(Suspension.class);
  private static final Type TRAIL = Type.getType(Trail.class);
  private static final String SCRATCH = Type.getInternalName(Scratch.class);

  private final Twins twins;
  private final GeneratorAdapter out;
  private final int spare;

  TwinEffects(Twins twins, GeneratorAdapter out, int spare) {
    this.twins = twins;
    this.out = out;
    this.spare = spare;
  }

  void loadRun() {
    out.visitFieldInsn(Opcodes.GETSTATIC, Code.HOOKS, "RUN", RUN.getDescriptor());
  }

  void burn() {
    loadRun();
    out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, RUN.getInternalName(), "burn", "()V", false);
  }

  /** Says that the collection on the stack is new. */
  void created() {
    out.dup();
    loadRun();
    out.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        RUN.getInternalName(),
        "created",
        "(" + Code.OBJECT + RUN + ")V",
        false);
  }

  /** Comes before any instruction but a call or a read. */
  void before(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof FieldInsnNode field) {
      twins.noteAccess(field);
      if (opcode != Opcodes.GETSTATIC) {
        logField(field);
      }
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      Type value = Barriers.storedType(opcode);
      out.visitVarInsn(value.getOpcode(Opcodes.ISTORE), spare);
      out.dup2();
      out.visitMethodInsn(
          Opcodes.INVOKESTATIC, Code.HOOKS, "writeCell", "(" + Code.OBJECT + "I)V", false);
      out.dup2();
      log("cell", "I");
      out.visitVarInsn(value.getOpcode(Opcodes.ILOAD), spare);
    }
  }

  private void logField(FieldInsnNode field) {
    Type type = Type.getType(field.desc);
    out.visitVarInsn(type.getOpcode(Opcodes.ISTORE), spare);
    if (field.getOpcode() == Opcodes.PUTSTATIC) {
      out.visitInsn(Opcodes.ACONST_NULL);
      out.visitFieldInsn(Opcodes.GETSTATIC, field.owner, field.name, field.desc);
    } else {
      if (twins.classPath().isMarked(field.owner, field.name)) {
        out.dup();
        out.visitFieldInsn(Opcodes.GETFIELD, field.owner, Marks.nameOf(field.name), "I");
        out.visitMethodInsn(Opcodes.INVOKESTATIC, Code.HOOKS, "write", "(I)V", false);
      }
      out.dup();
      out.dup();
      out.visitFieldInsn(Opcodes.GETFIELD, field.owner, field.name, field.desc);
    }
    if (!Code.isReference(type)) {
      Code.encode(out, type);
    }
    out.push(twins.numberOf(field));
    log("field", Code.isReference(type) ? Code.OBJECT + "I" : "JI");
    out.visitVarInsn(type.getOpcode(Opcodes.ILOAD), spare);
  }

  private void log(String method, String parameters) {
    loadRun();
    out.getField(RUN, "trail", TRAIL);
    out.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        TRAIL.getInternalName(),
        method,
        "(" + Code.OBJECT + parameters + TRAIL + ")V",
        false);
  }

  /** A call that has no resumable copy. */
  void call(MethodInsnNode call) {
    if (call.owner.equals(Code.HOOKS)) {
      call.accept(out);
    } else if (twins.isHarmlessConstructor(call)) {
      out.visitMethodInsn(Opcodes.INVOKESTATIC, Code.HOOKS, "steps", "()J", false);
      out.visitVarInsn(Opcodes.LSTORE, spare);
      call.accept(out);
      out.visitVarInsn(Opcodes.LLOAD, spare);
      out.visitMethodInsn(Opcodes.INVOKESTATIC, Code.HOOKS, "refund", "(J)V", false);
    } else if (twins.classPath().isInstrumented(call.owner, call.name, call.desc)) {
      taint(call);
    } else {
      foreignCall(call, JdkEffects.of(call));
    }
  }

  private void foreignCall(MethodInsnNode call, JdkEffects.Rule rule) {
    twins.noteForeign(call);
    switch (rule.kind()) {
      case PURE -> call.accept(out);
      case TAINT -> taint(call);
      case REPLACE -> {
        loadRun();
        String descriptor = "(" + Code.OBJECT + call.desc.substring(1).replace(")", RUN + ")");
        out.visitMethodInsn(Opcodes.INVOKESTATIC, SCRATCH, rule.hook(), descriptor, false);
      }
      case BEFORE, AFTER -> around(call, rule);
    }
  }

  private void around(MethodInsnNode call, JdkEffects.Rule rule) {
    Type[] arguments = Type.getArgumentTypes(call.desc);
    for (int i = arguments.length - 1; i >= 0; i--) {
      out.visitVarInsn(arguments[i].getOpcode(Opcodes.ISTORE), spare + 1 + 2 * i);
    }
    out.dup();
    out.visitVarInsn(Opcodes.ASTORE, spare);
    for (int i = 0; i < arguments.length; i++) {
      out.visitVarInsn(arguments[i].getOpcode(Opcodes.ILOAD), spare + 1 + 2 * i);
    }
    if (rule.kind() == JdkEffects.Kind.AFTER) {
      call.accept(out);
    }
    out.visitVarInsn(Opcodes.ALOAD, spare);
    loadRun();
    out.visitMethodInsn(
        Opcodes.INVOKESTATIC, SCRATCH, rule.hook(), "(" + Code.OBJECT + RUN + ")V", false);
    if (rule.kind() == JdkEffects.Kind.BEFORE) {
      call.accept(out);
    }
  }

  private void taint(MethodInsnNode call) {
    twins.noteTaint(call);
    loadRun();
    out.push(true);
    out.putField(RUN, "tainted", Type.BOOLEAN_TYPE);
    twins.accessible(call).accept(out);
  }
}
