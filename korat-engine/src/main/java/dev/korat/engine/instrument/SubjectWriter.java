package dev.korat.engine.instrument;

import dev.korat.engine.hook.Inputs;
import dev.korat.engine.hook.Subject;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;

/**
 * Writes the {@link Subject} of one target.
 *
 * <pre>
 * public boolean holds(int assumption, Inputs in) {
 *   if (assumption == 0) return TreeContract.invariant1((Tree) in.reference(0));
 *   ...
 * }
 * public void check(Inputs in) { TreeContract.remove((Tree) in.reference(0), (int) in.bits(1)); }
 * </pre>
 */
final class SubjectWriter {
  private static final String INPUTS = Type.getInternalName(Inputs.class);

  record Call(Method method, List<Integer> inputs) {}

  private final List<Call> assumptions;
  private final @Nullable Method check;

  SubjectWriter(List<Call> assumptions, @Nullable Method check) {
    this.assumptions = assumptions;
    this.check = check;
  }

  /** Beside the contract, so that it can name the same types. */
  String className() {
    return (check == null ? "Korat" : check.getDeclaringClass().getName()) + "$KoratSubject";
  }

  byte[] write() {
    ClassNode type = Code.newClass(className().replace('.', '/'), "java/lang/Object");
    type.interfaces.add(Type.getInternalName(Subject.class));
    writeHolds(Code.newMethod(type, Opcodes.ACC_PUBLIC, "holds", "(IL" + INPUTS + ";)Z"));
    if (check != null) {
      GeneratorAdapter out =
          Code.newMethod(type, Opcodes.ACC_PUBLIC, "check", "(L" + INPUTS + ";)V");
      call(out, new Call(check, IntStream.range(0, check.getParameterCount()).boxed().toList()));
      out.returnValue();
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    type.accept(writer);
    return writer.toByteArray();
  }

  private void writeHolds(GeneratorAdapter out) {
    for (int i = 0; i < assumptions.size(); i++) {
      Label next = new Label();
      out.loadArg(0);
      out.push(i);
      out.ifICmp(GeneratorAdapter.NE, next);
      call(out, assumptions.get(i));
      out.returnValue();
      out.mark(next);
    }
    out.push(true);
    out.returnValue();
  }

  /** Pushes the inputs, which come from the last parameter of the method that is being written. */
  static void loadInputs(GeneratorAdapter out, List<Integer> inputs, Type[] parameters) {
    for (int i = 0; i < parameters.length; i++) {
      out.loadArg(out.getArgumentTypes().length - 1);
      out.push(inputs.get(i));
      if (Code.isReference(parameters[i])) {
        out.visitMethodInsn(
            Opcodes.INVOKEINTERFACE, INPUTS, "reference", "(I)" + Code.OBJECT, true);
        out.checkCast(parameters[i]);
      } else {
        out.visitMethodInsn(Opcodes.INVOKEINTERFACE, INPUTS, "bits", "(I)J", true);
        Code.decode(out, parameters[i]);
      }
    }
  }

  /** A method that is not public and static is the module's own, and is called by its bridge. */
  private static void call(GeneratorAdapter out, Call call) {
    Method method = call.method();
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    String owner = Type.getInternalName(method.getDeclaringClass());
    String descriptor = Type.getMethodDescriptor(method);
    if (!isStatic) {
      descriptor = "(L" + owner + ";" + descriptor.substring(1);
    }
    loadInputs(out, call.inputs(), Type.getArgumentTypes(descriptor));
    boolean direct = isStatic && Modifier.isPublic(method.getModifiers());
    String name = direct ? method.getName() : DirectAccess.bridgeName(method.getName(), isStatic);
    boolean inInterface = method.getDeclaringClass().isInterface();
    out.visitMethodInsn(Opcodes.INVOKESTATIC, owner, name, descriptor, inInterface);
  }
}
