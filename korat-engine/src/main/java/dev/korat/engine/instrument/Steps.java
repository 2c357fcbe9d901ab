package dev.korat.engine.instrument;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Charges steps for calls, loop iterations and allocation.
 *
 * <pre>void f() { Hooks.step(1); while (c) { ...; Hooks.step(cost of the body); } }</pre>
 */
final class Steps {
  /** What a loop pays for each allocation or JDK call in its body, which may hold on to memory. */
  private static final int OPAQUE_COST = 4;

  private static final int MAX_LOOP_COST = 32;

  private static final Set<String> TEXT_TYPES =
      Set.of("java/lang/String", "java/lang/StringBuilder", "java/lang/StringBuffer");

  private Steps() {}

  static void count(ClassNode type, MethodNode method, Origin origin) {
    AbstractInsnNode[] code = method.instructions.toArray();
    Map<LabelNode, Integer> opaqueBefore = new HashMap<>();
    String loopHook = origin == Origin.CONTRACT ? "iterate" : "step";
    boolean initializer = method.name.equals("<clinit>");
    int opaque = 0;
    for (AbstractInsnNode instruction : code) {
      int opcode = instruction.getOpcode();
      if (instruction instanceof LabelNode label) {
        opaqueBefore.put(label, opaque);
      } else if (makesText(instruction)) {
        new Code()
            .op(Opcodes.DUP)
            .hook("allocated", "(Ljava/lang/String;)V")
            .after(method, instruction);
      } else if (opcode == Opcodes.NEW || callsJdk(instruction)) {
        opaque++;
      } else if (opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY) {
        chargeArray(method, instruction, 1);
      } else if (instruction instanceof MultiANewArrayInsnNode array) {
        chargeArray(method, instruction, array.dims);
      } else if (initializer && opcode == Opcodes.RETURN) {
        new Code().hook("leaveInitializer", "()V").before(method, instruction);
      }
      Optional<Integer> loopStart =
          targets(instruction).map(opaqueBefore::get).filter(Objects::nonNull).findFirst();
      if (loopStart.isPresent()) {
        int cost = Math.min(1 + OPAQUE_COST * (opaque - loopStart.get()), MAX_LOOP_COST);
        new Code().push(cost).hook(loopHook, "(I)V").before(method, instruction);
      }
    }
    Code entry =
        initializer
            ? new Code().hook("enterInitializer", "()V")
            : new Code().op(Opcodes.ICONST_1).hook("step", "(I)V");
    if (initializer) {
      leaveOnFailure(type, method);
    }
    entry.atStart(method);
  }

  /** {@code try { ... } catch (Throwable e) { Hooks.failInitializer(e); throw e; }} */
  private static void leaveOnFailure(ClassNode type, MethodNode method) {
    LabelNode start = new LabelNode();
    LabelNode handler = new LabelNode();
    method.instructions.insert(start);
    Code code = new Code().add(handler);
    if ((type.version & 0xFFFF) >= Opcodes.V1_6) {
      Object[] stack = {"java/lang/Throwable"};
      boolean expanded =
          Stream.of(method.instructions.toArray())
              .anyMatch(each -> each instanceof FrameNode frame && frame.type == Opcodes.F_NEW);
      code.add(
          new FrameNode(expanded ? Opcodes.F_NEW : Opcodes.F_FULL, 0, new Object[0], 1, stack));
    }
    code.op(Opcodes.DUP).hook("failInitializer", "(Ljava/lang/Throwable;)V").op(Opcodes.ATHROW);
    code.after(method, method.instructions.getLast());
    method.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
  }

  private static boolean makesText(AbstractInsnNode instruction) {
    return instruction instanceof InvokeDynamicInsnNode site
        ? site.name.startsWith("makeConcat")
        : instruction instanceof MethodInsnNode call
            && TEXT_TYPES.contains(call.owner)
            && call.desc.endsWith(")Ljava/lang/String;");
  }

  private static boolean callsJdk(AbstractInsnNode instruction) {
    return instruction instanceof InvokeDynamicInsnNode
        || (instruction instanceof MethodInsnNode call && call.owner.startsWith("java/"));
  }

  static Stream<LabelNode> targets(AbstractInsnNode instruction) {
    if (instruction instanceof JumpInsnNode jump) {
      return Stream.of(jump.label);
    }
    if (instruction instanceof TableSwitchInsnNode table) {
      return Stream.concat(table.labels.stream(), Stream.of(table.dflt));
    }
    if (instruction instanceof LookupSwitchInsnNode lookup) {
      return Stream.concat(lookup.labels.stream(), Stream.of(lookup.dflt));
    }
    return Stream.empty();
  }

  private static void chargeArray(MethodNode method, AbstractInsnNode allocation, int dimensions) {
    Code code = new Code();
    int[] lengths =
        code.spill(method, Collections.nCopies(dimensions, Type.INT_TYPE).toArray(Type[]::new));
    code.op(Opcodes.ICONST_1);
    for (int length : lengths) {
      code.load(Type.INT_TYPE, length).hook("allocate", "(II)I");
    }
    code.op(Opcodes.POP);
    for (int length : lengths) {
      code.load(Type.INT_TYPE, length);
    }
    code.before(method, allocation);
  }
}
