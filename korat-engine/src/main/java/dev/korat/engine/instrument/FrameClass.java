package dev.korat.engine.instrument;

import dev.korat.engine.hook.Continuation;
import dev.korat.engine.instrument.FrameStates.Saved;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/**
 * The class that holds the saved frames of one method.
 *
 * <pre>
 * final class Frame3 extends Continuation {
 *   int point; Node v1; Node v2; int v1;
 *   public long resume(long result) { return Twins.resume3(this, result); }
 * }
 * </pre>
 */
final class FrameClass {
  static final String POINT = "point";
  private static final String BASE = Type.getInternalName(Continuation.class);

  final String name;

  /** Values of one type share fields between the points of the method. */
  private final Map<Type, Integer> fieldCounts = new LinkedHashMap<>();

  FrameClass(String name) {
    this.name = name;
  }

  /** With the stack as it is at the point, leaves just a new frame on it. */
  void save(GeneratorAdapter out, int point, List<Saved> values, int spare) {
    int[] from = new int[values.size()];
    int next = spare;
    for (int i = values.size() - 1; i >= 0; i--) {
      Saved value = values.get(i);
      from[i] = value.onStack() ? next : value.index();
      if (value.onStack()) {
        Type type = Objects.requireNonNullElse(value.type(), Type.getType(Code.OBJECT));
        out.visitVarInsn(type.getOpcode(Opcodes.ISTORE), next);
        next += type.getSize();
      }
    }
    out.visitTypeInsn(Opcodes.NEW, name);
    out.dup();
    out.visitMethodInsn(Opcodes.INVOKESPECIAL, name, "<init>", "()V", false);
    out.dup();
    out.push(point);
    out.visitFieldInsn(Opcodes.PUTFIELD, name, POINT, "I");
    Map<Type, Integer> used = new HashMap<>();
    for (int i = 0; i < values.size(); i++) {
      Type type = values.get(i).type();
      if (type != null) {
        out.dup();
        out.visitVarInsn(type.getOpcode(Opcodes.ILOAD), from[i]);
        out.visitFieldInsn(Opcodes.PUTFIELD, name, nextField(type, used), type.getDescriptor());
      }
    }
  }

  /** Puts the locals and the stack back, from the frame in the given local. */
  void restore(GeneratorAdapter out, List<Saved> values, int frame) {
    Map<Type, Integer> used = new HashMap<>();
    for (Saved value : values) {
      Type type = value.type();
      if (type == null) {
        out.visitInsn(Opcodes.ACONST_NULL);
      } else {
        out.visitVarInsn(Opcodes.ALOAD, frame);
        out.visitFieldInsn(Opcodes.GETFIELD, name, nextField(type, used), type.getDescriptor());
      }
      if (!value.onStack()) {
        out.visitVarInsn(
            type == null ? Opcodes.ASTORE : type.getOpcode(Opcodes.ISTORE), value.index());
      }
    }
  }

  /** Fields of different types may have the same name in a class file. */
  private String nextField(Type type, Map<Type, Integer> used) {
    int count = used.merge(type, 1, Integer::sum);
    fieldCounts.merge(type, count, Math::max);
    return "v" + count;
  }

  ClassNode toClass(String resumeMethod) {
    ClassNode type = Code.newClass(name, BASE);
    type.fields.add(new FieldNode(Opcodes.ACC_PUBLIC, POINT, "I", null, null));
    fieldCounts.forEach((field, count) ->
        IntStream.rangeClosed(1, count)
            .forEach(i ->
                type.fields.add(
                    new FieldNode(
                        Opcodes.ACC_PUBLIC, "v" + i, field.getDescriptor(), null, null))));
    GeneratorAdapter out = Code.newMethod(type, Opcodes.ACC_PUBLIC, "resume", "(J)J");
    out.loadThis();
    out.loadArgs();
    out.visitMethodInsn(Opcodes.INVOKESTATIC, Twins.CLASS, resumeMethod, resumeDescriptor(), false);
    out.returnValue();
    return type;
  }

  String resumeDescriptor() {
    return "(L" + name + ";J)J";
  }
}
