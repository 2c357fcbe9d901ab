package dev.korat.engine.instrument;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** What has to be saved to stop a method just before each of its instructions. */
final class FrameStates {

  /** A live local, or a value on the stack; its type is null if the value is always null. */
  record Saved(boolean onStack, int index, org.objectweb.asm.@Nullable Type type) {}

  private final List<@Nullable List<Object>> locals = new ArrayList<>();
  private final List<@Nullable List<Object>> stacks = new ArrayList<>();
  private final BitSet[] live;

  /** Takes a method with expanded stack map frames, and no exception handlers. */
  FrameStates(String owner, MethodNode method) {
    AnalyzerAdapter types =
        new AnalyzerAdapter(owner, method.access, method.name, method.desc, null);
    for (AbstractInsnNode instruction : method.instructions) {
      locals.add(types.locals == null ? null : List.copyOf(types.locals));
      stacks.add(types.stack == null ? null : List.copyOf(types.stack));
      instruction.accept(types);
    }
    live = liveLocals(method.instructions);
  }

  private static BitSet[] liveLocals(InsnList code) {
    BitSet[] live = Stream.generate(BitSet::new).limit(code.size() + 1L).toArray(BitSet[]::new);
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = code.size() - 1; i >= 0; i--) {
        AbstractInsnNode instruction = code.get(i);
        int opcode = instruction.getOpcode();
        boolean leaves =
            opcode == Opcodes.GOTO
                || opcode == Opcodes.ATHROW
                || (opcode >= Opcodes.TABLESWITCH && opcode <= Opcodes.RETURN);
        BitSet now = leaves ? new BitSet() : (BitSet) live[i + 1].clone();
        Steps.targets(instruction).forEach(label -> now.or(live[code.indexOf(label)]));
        if (instruction instanceof VarInsnNode local) {
          now.set(local.var, opcode < Opcodes.ISTORE);
        } else if (instruction instanceof IincInsnNode increment) {
          now.set(increment.var);
        }
        changed |= !now.equals(live[i]);
        live[i] = now;
      }
    }
    return live;
  }

  /**
   * The values to save, the stack's last, or null if one is an object that is not constructed yet.
   *
   * @param dropped how many words on top of the stack are left out
   */
  @Nullable List<Saved> at(int instruction, int dropped) {
    List<Object> frame = locals.get(instruction);
    List<Object> stack = stacks.get(instruction);
    if (frame == null
        || stack == null
        || Stream.concat(frame.stream(), stack.stream()).anyMatch(Label.class::isInstance)) {
      return null;
    }
    List<Saved> saved = new ArrayList<>();
    live[instruction].stream()
        .forEach(local -> saved.add(new Saved(false, local, typeOf(frame.get(local)))));
    for (int i = 0; i < stack.size() - dropped; i++) {
      if (!stack.get(i).equals(Opcodes.TOP)) {
        saved.add(new Saved(true, i, typeOf(stack.get(i))));
      }
    }
    return saved;
  }

  /** Whether a constructor call, which takes so many words, leaves its object on the stack. */
  boolean leavesNewObject(int instruction, int words) {
    List<Object> stack = stacks.get(instruction);
    int receiver = stack == null ? 0 : stack.size() - words;
    return stack != null && receiver > 0 && stack.get(receiver).equals(stack.get(receiver - 1));
  }

  private static org.objectweb.asm.@Nullable Type typeOf(Object frameType) {
    if (frameType instanceof String name) {
      return org.objectweb.asm.Type.getObjectType(name);
    }
    int kind =
        List.of(Opcodes.INTEGER, Opcodes.FLOAT, Opcodes.LONG, Opcodes.DOUBLE).indexOf(frameType);
    return kind < 0 ? null : org.objectweb.asm.Type.getType("IFJD".substring(kind, kind + 1));
  }
}
