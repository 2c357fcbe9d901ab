package dev.korat.engine.instrument;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Redirects the calls that the worker must answer itself. */
final class Substitutions {
  private static final String PROBE = ClassPath.SUPPORT_PACKAGE + "Probe";
  private static final String FIELDS = "[Ljava/lang/reflect/Field;";

  private Substitutions() {}

  static void apply(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof MethodInsnNode call) {
        apply(method, call);
      }
    }
  }

  /** Whether this call is changed, so that a method reference to it needs a bridge. */
  static boolean affects(MethodInsnNode call) {
    return isIdentityHash(call) || listsFields(call);
  }

  private static void apply(MethodNode method, MethodInsnNode call) {
    if (call.owner.equals(PROBE)) {
      call.owner = Code.HOOKS;
    } else if (isIdentityHash(call)) {
      new Code().hook("identityHash", "(" + Code.OBJECT + ")I").before(method, call);
      method.instructions.remove(call);
    } else if (listsFields(call)) {
      new Code().hook("ownFields", "(" + FIELDS + ")" + FIELDS).after(method, call);
    }
  }

  static boolean isIdentityHash(MethodInsnNode call) {
    return (call.owner.equals("java/lang/System") && call.name.equals("identityHashCode"))
        || (call.getOpcode() == Opcodes.INVOKESPECIAL
            && call.owner.equals("java/lang/Object")
            && call.name.equals("hashCode"));
  }

  private static boolean listsFields(MethodInsnNode call) {
    return call.owner.equals("java/lang/Class") && call.desc.equals("()" + FIELDS);
  }
}
