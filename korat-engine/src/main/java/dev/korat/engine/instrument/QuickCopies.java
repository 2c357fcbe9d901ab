package dev.korat.engine.instrument;

import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.QuickFrame;
import dev.korat.engine.hook.QuickOldState;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Makes the quick copies of the contract classes and of {@code Call}. They have the code of the
 * originals, but ask the candidate for the old state. They are then instrumented like any class.
 *
 * <pre>
 * if (!QuickOldState.isAssumed(MONITOR)) { try { StaleTest.unless(...); } catch ... }
 * Call$KoratQuick call = new Call$KoratQuick("...", new QuickOldState(names, roots, statics, MONITOR));
 * QuickFrame frame = new QuickFrame();
 * QuickOldState.calling(MONITOR);
 * </pre>
 */
public final class QuickCopies {
  private static final String SUFFIX = "$KoratQuick";
  private static final String CALL = ClassPath.SUPPORT_PACKAGE + "Call";
  private static final String OLD_STATE = ClassPath.SUPPORT_PACKAGE + "OldState";
  private static final String PROBE = ClassPath.SUPPORT_PACKAGE + "Probe";
  private static final String STALE_TEST = ClassPath.SUPPORT_PACKAGE + "StaleTest";
  private static final String QUICK_STATE = Type.getInternalName(QuickOldState.class);
  private static final String MONITOR = Type.getDescriptor(Monitor.class);
  private static final Map<String, String> STAND_INS =
      Map.of(
          OLD_STATE,
          QUICK_STATE,
          ClassPath.SUPPORT_PACKAGE + "Frame",
          Type.getInternalName(QuickFrame.class));

  private final ClassPath classPath;
  private final Map<String, ClassPath.Entry> copies = new ConcurrentHashMap<>();

  QuickCopies(ClassPath classPath) {
    this.classPath = classPath;
  }

  /** The name under which a sandbox has the quick copy of a contract class. */
  public static String nameOf(String contract) {
    return contract + SUFFIX;
  }

  static boolean isCopy(String name) {
    return name.endsWith(SUFFIX);
  }

  ClassPath.@Nullable Entry find(String name) {
    ClassPath.Entry original = classPath.find(name.substring(0, name.length() - SUFFIX.length()));
    return original == null ? null : copies.computeIfAbsent(name, key -> copy(original));
  }

  private ClassPath.Entry copy(ClassPath.Entry original) {
    ClassNode type = new ClassNode();
    new ClassReader(original.bytes()).accept(new ClassRemapper(type, new Renaming()), 0);
    for (MethodNode method : type.methods) {
      skipAssumptions(method);
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof MethodInsnNode call) {
          adapt(method, call);
        }
      }
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return new ClassPath.Entry(original.origin(), writer.toByteArray(), type);
  }

  private final class Renaming extends Remapper {
    Renaming() {
      super(Opcodes.ASM9);
    }

    @Override
    public String map(String name) {
      ClassPath.Entry entry = classPath.find(name);
      boolean copied = name.equals(CALL) || (entry != null && entry.origin() == Origin.CONTRACT);
      return copied ? nameOf(name) : STAND_INS.getOrDefault(name, name);
    }
  }

  private static void adapt(MethodNode method, MethodInsnNode call) {
    if (is(call, PROBE, "calling")) {
      ask("calling", "V").before(method, call);
      method.instructions.remove(call);
    } else if (is(call, QUICK_STATE, "<init>")) {
      monitor().before(method, call);
      call.desc = call.desc.replace(")", MONITOR + ")");
    } else if (is(call, QUICK_STATE, "reachable")) {
      call.owner = OLD_STATE;
    } else if (is(call, QUICK_STATE, "changedParts") && call.getNext().getOpcode() == Opcodes.POP) {
      method.instructions.remove(call.getNext());
      call.name = "fixChanges";
      call.desc = "()V";
    }
  }

  /** The block that tests the assumptions opens the method, and ends in a jump over its handler. */
  private static void skipAssumptions(MethodNode method) {
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      if (block.start.getPrevious() == null
          && block.end.getPrevious() instanceof MethodInsnNode last
          && is(last, STALE_TEST, "unless")
          && firstAfter(block.end) instanceof JumpInsnNode exit
          && exit.getOpcode() == Opcodes.GOTO) {
        ask("isAssumed", "Z").add(new JumpInsnNode(Opcodes.IFNE, exit.label)).atStart(method);
      }
    }
  }

  private static AbstractInsnNode firstAfter(LabelNode label) {
    AbstractInsnNode at = label;
    while (at.getOpcode() < 0) {
      at = at.getNext();
    }
    return at;
  }

  private static boolean is(MethodInsnNode call, String owner, String name) {
    return call.owner.equals(owner) && call.name.equals(name);
  }

  private static Code monitor() {
    return new Code().add(new FieldInsnNode(Opcodes.GETSTATIC, Code.HOOKS, "MONITOR", MONITOR));
  }

  private static Code ask(String name, String result) {
    String descriptor = "(" + MONITOR + ")" + result;
    return monitor()
        .add(new MethodInsnNode(Opcodes.INVOKESTATIC, QUICK_STATE, name, descriptor, false));
  }
}
