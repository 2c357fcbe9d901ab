package dev.korat.engine.instrument;

import dev.korat.engine.hook.Continuation;
import dev.korat.engine.hook.Suspension;
import dev.korat.engine.instrument.FrameStates.Saved;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Writes one of a method's two resumable copies: the one that is called, or the one that goes on
 * from a saved frame. Both stop at the first read of a slot.
 *
 * <pre>
 * if (node.korat$mark$left > 0) {
 *   RUN.suspend(new Frame(1, node, count), node.korat$mark$left); return 0;
 * }
 * point1: count += run3(node.left);
 * if (RUN.last != null) { RUN.unwind(new Frame(2, node, count)); return 0; }
 * point2: ...
 * </pre>
 */
final class TwinWriter {
  private static final String RUN = Type.getInternalName(Suspension.class);
  private static final String FRAME = Type.getDescriptor(Continuation.class);

  /** Where the method can stop. A call has a result type; a read has none. */
  private record Point(
      Label stop,
      Label goOn,
      List<Saved> values,
      @Nullable Type result,
      @Nullable FieldInsnNode field,
      boolean relaysFalse) {}

  private final Twins twins;
  private final Twins.Twin twin;
  private final GeneratorAdapter out;
  private final TwinEffects effects;
  private final boolean resuming;
  private final List<Point> points = new ArrayList<>();
  private final Map<LabelNode, LabelNode> labels = new HashMap<>();
  private final int spare;

  TwinWriter(Twins twins, Twins.Twin twin, GeneratorAdapter out, boolean resuming) {
    this.twins = twins;
    this.twin = twin;
    this.out = out;
    this.resuming = resuming;
    this.spare = twin.spareLocal();
    this.effects = new TwinEffects(twins, out, spare);
  }

  void write() {
    InsnList code = twin.source().instructions;
    code.forEach(instruction -> {
      if (instruction instanceof LabelNode label) {
        labels.put(label, new LabelNode());
      }
    });
    Label dispatch = new Label();
    if (resuming) {
      out.goTo(dispatch);
    } else {
      enter();
    }
    for (int i = 0; i < code.size(); i++) {
      write(code, i);
    }
    for (int i = 0; i < points.size(); i++) {
      writeStop(i, points.get(i));
    }
    if (resuming) {
      out.mark(dispatch);
      writeDispatch();
    }
  }

  private void enter() {
    effects.burn();
    if (!DirectAccess.isStatic(twin.source().access)) {
      out.visitVarInsn(Opcodes.ALOAD, 0);
      out.visitMethodInsn(
          Opcodes.INVOKEVIRTUAL, "java/lang/Object", "getClass", "()Ljava/lang/Class;", false);
      out.pop();
    }
  }

  private void write(InsnList code, int index) {
    AbstractInsnNode instruction = code.get(index);
    int opcode = instruction.getOpcode();
    if (Steps.targets(instruction).anyMatch(label -> code.indexOf(label) <= index)) {
      effects.burn();
    }
    if (instruction instanceof MethodInsnNode call) {
      writeCall(call, index);
    } else if (opcode == Opcodes.GETFIELD) {
      read((FieldInsnNode) instruction, twin.states().at(index, 0), null);
    } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      readCell(instruction, twin.states().at(index, 0));
    } else if (resuming && opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      returnAsBits(Type.getReturnType(twin.source().desc));
    } else if (opcode >= 0 || instruction instanceof LabelNode) {
      effects.before(instruction);
      instruction.clone(labels).accept(out);
    }
  }

  private void writeCall(MethodInsnNode call, int index) {
    FieldInsnNode field = twins.fieldBehind(call);
    if (field != null) {
      read(field, twin.states().at(index, 0), Type.getObjectType(field.owner));
      Type result = Type.getReturnType(call.desc);
      if (Code.isReference(result) && !result.getDescriptor().equals(field.desc)) {
        out.checkCast(result);
      }
      return;
    }
    int words =
        (Type.getArgumentsAndReturnSizes(call.desc) >> 2)
            - (call.getOpcode() == Opcodes.INVOKESTATIC ? 1 : 0);
    List<Saved> values = twin.states().at(index, words);
    Twins.Twin callee = values == null ? null : twins.twinOf(call);
    if (values == null || callee == null) {
      effects.call(call);
      if (call.name.equals("<init>")
          && call.owner.startsWith("java/util/")
          && twin.states().leavesNewObject(index, words)) {
        effects.created();
      }
      return;
    }
    out.visitMethodInsn(
        Opcodes.INVOKESTATIC, Twins.CLASS, callee.runMethod(), callee.descriptor(), false);
    Point point =
        new Point(
            new Label(),
            new Label(),
            values,
            Type.getReturnType(call.desc),
            null,
            relaysFalse(call));
    points.add(point);
    effects.loadRun();
    out.visitFieldInsn(Opcodes.GETFIELD, RUN, "last", FRAME);
    out.ifNonNull(point.stop());
    out.mark(point.goOn());
  }

  /** Reads a field of the object on the stack, which may first need a cast. */
  private void read(FieldInsnNode field, @Nullable List<Saved> values, @Nullable Type cast) {
    if (cast != null) {
      out.checkCast(cast);
    }
    if (twins.classPath().isMarked(field.owner, field.name)) {
      loadMark(field);
      if (values == null) {
        twins.noteUnsavedRead();
        out.visitMethodInsn(Opcodes.INVOKESTATIC, Code.HOOKS, "read", "(I)V", false);
      } else {
        List<Saved> saved = new ArrayList<>(values);
        if (cast != null) {
          saved.add(new Saved(true, saved.removeLast().index(), cast));
        }
        Point point = point(saved, field);
        out.ifZCmp(GeneratorAdapter.GT, point.stop());
        out.mark(point.goOn());
      }
    }
    out.visitFieldInsn(Opcodes.GETFIELD, field.owner, field.name, field.desc);
  }

  private void loadMark(FieldInsnNode field) {
    out.dup();
    out.visitFieldInsn(Opcodes.GETFIELD, field.owner, Marks.nameOf(field.name), "I");
  }

  private void readCell(AbstractInsnNode load, @Nullable List<Saved> values) {
    out.dup2();
    if (values == null) {
      twins.noteUnsavedRead();
      out.visitMethodInsn(
          Opcodes.INVOKESTATIC, Code.HOOKS, "readCell", "(" + Code.OBJECT + "I)V", false);
    } else {
      Point point = point(values, null);
      out.visitMethodInsn(
          Opcodes.INVOKESTATIC, Code.HOOKS, "isUnread", "(" + Code.OBJECT + "I)Z", false);
      out.ifZCmp(GeneratorAdapter.NE, point.stop());
      out.mark(point.goOn());
    }
    out.visitInsn(load.getOpcode());
  }

  /** Follows the code after a call for the result false, as long as that is all it depends on. */
  private boolean relaysFalse(MethodInsnNode call) {
    boolean falseOnStack = call.desc.endsWith(")Z") && twin.source().desc.endsWith(")Z");
    AbstractInsnNode at = falseOnStack ? call.getNext() : null;
    for (int hops = 0; at != null && hops < 64; hops++) {
      int opcode = at.getOpcode();
      if (opcode == Opcodes.IRETURN) {
        return falseOnStack;
      }
      boolean test = falseOnStack && (opcode == Opcodes.IFEQ || opcode == Opcodes.IFNE);
      if (!test
          && opcode >= 0
          && opcode != Opcodes.GOTO
          && (falseOnStack || opcode != Opcodes.ICONST_0)) {
        return false;
      }
      falseOnStack = opcode == Opcodes.ICONST_0 || (falseOnStack && !test);
      at =
          opcode == Opcodes.IFEQ || opcode == Opcodes.GOTO
              ? ((JumpInsnNode) at).label
              : at.getNext();
    }
    return false;
  }

  private Point point(List<Saved> values, @Nullable FieldInsnNode field) {
    Point point = new Point(new Label(), new Label(), values, null, field, false);
    points.add(point);
    return point;
  }

  private void writeStop(int number, Point point) {
    out.mark(point.stop());
    Type result = point.result();
    if (result == null) {
      if (point.field() != null) {
        loadMark(point.field());
      } else {
        effects.loadRun();
        out.visitFieldInsn(Opcodes.GETFIELD, RUN, "wanted", "I");
      }
      out.visitVarInsn(Opcodes.ISTORE, spare);
    } else if (result.getSize() > 0) {
      out.visitInsn(result.getSize() == 1 ? Opcodes.POP : Opcodes.POP2);
    }
    twin.frames().save(out, number, point.values(), spare + 1);
    effects.loadRun();
    out.swap();
    if (result == null) {
      out.visitVarInsn(Opcodes.ILOAD, spare);
    } else {
      out.push(point.relaysFalse());
    }
    out.visitMethodInsn(
        Opcodes.INVOKEVIRTUAL,
        RUN,
        result == null ? "suspend" : "unwind",
        "(" + FRAME + (result == null ? "I)V" : "Z)V"),
        false);
    pushAnything(out.getReturnType());
    out.returnValue();
  }

  private void pushAnything(Type type) {
    if (Code.isReference(type)) {
      out.visitInsn(Opcodes.ACONST_NULL);
    } else if (type.getSize() > 0) {
      out.push(0L);
      Code.decode(out, type);
    }
  }

  /** The method's own locals take the places of the parameters, so those are moved first. */
  private void writeDispatch() {
    out.visitVarInsn(Opcodes.LLOAD, 1);
    out.visitVarInsn(Opcodes.ALOAD, 0);
    out.visitVarInsn(Opcodes.ASTORE, spare);
    out.visitVarInsn(Opcodes.LSTORE, spare + 1);
    Label[] cases = Stream.generate(Label::new).limit(points.size()).toArray(Label[]::new);
    if (cases.length == 0) {
      out.push(0L);
      out.returnValue();
      return;
    }
    out.visitVarInsn(Opcodes.ALOAD, spare);
    out.visitFieldInsn(Opcodes.GETFIELD, twin.frames().name, FrameClass.POINT, "I");
    out.visitTableSwitchInsn(0, cases.length - 1, cases[0], cases);
    for (int i = 0; i < cases.length; i++) {
      out.mark(cases[i]);
      twin.frames().restore(out, points.get(i).values(), spare);
      Type result = points.get(i).result();
      if (result != null && Code.isReference(result)) {
        effects.loadRun();
        out.visitFieldInsn(Opcodes.GETFIELD, RUN, "result", Code.OBJECT);
        out.checkCast(result);
      } else if (result != null && result.getSize() > 0) {
        out.visitVarInsn(Opcodes.LLOAD, spare + 1);
        Code.decode(out, result);
      }
      out.goTo(points.get(i).goOn());
    }
  }

  private void returnAsBits(Type type) {
    if (Code.isReference(type)) {
      effects.loadRun();
      out.swap();
      out.visitFieldInsn(Opcodes.PUTFIELD, RUN, "result", Code.OBJECT);
    }
    if (Code.isReference(type) || type.getSize() == 0) {
      out.push(0L);
    } else {
      Code.encode(out, type);
    }
    out.returnValue();
  }
}
