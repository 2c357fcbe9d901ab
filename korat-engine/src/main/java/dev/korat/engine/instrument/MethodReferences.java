package dev.korat.engine.instrument;

import dev.korat.engine.hook.Tracked;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Turns a method reference into a lambda where the call must be rewritten: the class that the JVM
 * spins for {@code Arrays::stream} is never instrumented.
 *
 * <pre>private static IntStream korat$reference0(int[] a) { return Arrays.stream(a); }</pre>
 */
final class MethodReferences {
  private MethodReferences() {}

  static void bridge(ClassNode type, ClassPath classPath) {
    for (MethodNode method : List.copyOf(type.methods)) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof InvokeDynamicInsnNode site
            && site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
            && site.bsmArgs[1] instanceof Handle handle) {
          MethodInsnNode call = callOf(handle);
          // A serializable lambda comes from altMetafactory, and can be read back only with the
          // name of its method. That is given up for safety alone.
          boolean plain = site.bsm.getName().equals("metafactory");
          if (plain ? isRewritten(call, classPath) : Guards.hazard(call, classPath).isPresent()) {
            site.bsmArgs[1] = bridge(type, call, Type.getArgumentTypes(site.desc));
          }
        }
      }
    }
  }

  private static boolean isRewritten(MethodInsnNode call, ClassPath classPath) {
    return Escapes.leaks(call, classPath)
        || Substitutions.affects(call)
        || Guards.affects(call, classPath);
  }

  static MethodInsnNode callOf(Handle handle) {
    int opcode =
        switch (handle.getTag()) {
          case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
          case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
          case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
          default -> Opcodes.INVOKESPECIAL;
        };
    return new MethodInsnNode(
        opcode, handle.getOwner(), handle.getName(), handle.getDesc(), handle.isInterface());
  }

  private static Handle bridge(ClassNode type, MethodInsnNode call, Type[] captured) {
    Type signature = DirectAccess.staticSignature(call);
    Type[] parameters = signature.getArgumentTypes();
    // The factory wants captured values, such as a bound receiver, to have their exact types.
    System.arraycopy(captured, 0, parameters, 0, captured.length);
    String descriptor = Type.getMethodDescriptor(signature.getReturnType(), parameters);
    String name = Tracked.PREFIX + "reference" + type.methods.size();
    int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC;
    DirectAccess.forward(Code.newMethod(type, access, name, descriptor), call);
    boolean inInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
    return new Handle(Opcodes.H_INVOKESTATIC, type.name, name, descriptor, inInterface);
  }
}
