package dev.korat.engine.instrument;

import dev.korat.engine.hook.Inputs;
import dev.korat.engine.hook.Resumable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Writes resumable copies of some assumptions and of all that they call, into a class of their own.
 * Whatever cannot be copied is called as it is, which costs the checkpoints before it and no more.
 */
final class Twins {
  static final String CLASS = "KoratTwins";
  private static final int ACCESS = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
  private static final int MAX_METHODS = 300;
  private static final Set<String> VALUES =
      Set.of("Ljava/lang/String;", "Ljava/lang/Class;", "Ljava/math/BigInteger;");

  /** The assumptions cannot be resumed at all. The message says why. */
  static final class Unsupported extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unsupported(String reason) {
      super(reason);
    }
  }

  record Twin(
      int number,
      MethodNode source,
      String descriptor,
      FrameStates states,
      FrameClass frames,
      int spareLocal) {
    String runMethod() {
      return "run" + number + "$" + source.name;
    }

    String resumeMethod() {
      return "resume" + number + "$" + source.name;
    }
  }

  private final Program program;
  private final Callees callees;
  private final Map<MethodNode, Twin> twins = new HashMap<>();
  private final List<Twin> inOrder = new ArrayList<>();
  private final List<FieldInsnNode> written = new ArrayList<>();
  final Set<String> taints = new TreeSet<>();

  /** The code keeps something in static fields. */
  boolean sharesState;

  /** It writes the module's fields, or reads slots at points where it cannot stop. */
  boolean interferes;

  /** It gives objects to the JDK, which may call their methods. */
  boolean mayCallBack;

  /** Failed equalities are reported, for the sake of derived slots. */
  private final boolean equalities;

  Twins(Program program, Function<String, List<String>> subtypes, boolean equalities) {
    this.equalities = equalities;
    this.program = program;
    this.callees = new Callees(program, subtypes);
  }

  /** The classes to define, the one that implements {@link Resumable} last. */
  List<ClassNode> write(List<SubjectWriter.Call> assumptions) {
    ClassNode type = Code.newClass(CLASS, "java/lang/Object");
    type.interfaces.add(Type.getInternalName(Resumable.class));
    writeStart(
        Code.newMethod(
            type, Opcodes.ACC_PUBLIC, "start", "(I" + Type.getDescriptor(Inputs.class) + ")J"),
        assumptions);
    List<ClassNode> classes = new ArrayList<>();
    for (int i = 0; i < inOrder.size(); i++) {
      Twin twin = inOrder.get(i);
      new TwinWriter(
              this, twin, Code.newMethod(type, ACCESS, twin.runMethod(), twin.descriptor()), false)
          .write();
      new TwinWriter(
              this,
              twin,
              Code.newMethod(type, ACCESS, twin.resumeMethod(), twin.frames().resumeDescriptor()),
              true)
          .write();
      classes.add(twin.frames().toClass(twin.resumeMethod()));
    }
    writeUndo(
        Code.newMethod(
            type, Opcodes.ACC_PUBLIC, "undo", "(I" + Code.OBJECT + "J" + Code.OBJECT + ")V"));
    classes.add(type);
    return classes;
  }

  private void writeStart(GeneratorAdapter out, List<SubjectWriter.Call> assumptions) {
    boolean any = false;
    for (int i = 0; i < assumptions.size(); i++) {
      Method method = assumptions.get(i).method();
      Class<?> owner = method.getDeclaringClass();
      int opcode =
          Modifier.isStatic(method.getModifiers())
              ? Opcodes.INVOKESTATIC
              : owner.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
      var call =
          new MethodInsnNode(
              opcode,
              Type.getInternalName(owner),
              method.getName(),
              Type.getMethodDescriptor(method),
              owner.isInterface());
      Label next = new Label();
      out.loadArg(0);
      out.push(i);
      out.ifICmp(GeneratorAdapter.NE, next);
      SubjectWriter.loadInputs(
          out, assumptions.get(i).inputs(), DirectAccess.staticSignature(call).getArgumentTypes());
      Twin twin = twinOf(call);
      any |= twin != null;
      if (twin == null) {
        new TwinEffects(this, out, 3).call(call);
      } else {
        out.visitMethodInsn(
            Opcodes.INVOKESTATIC, CLASS, twin.runMethod(), twin.descriptor(), false);
      }
      out.visitInsn(Opcodes.I2L);
      out.returnValue();
      out.mark(next);
    }
    if (!any) {
      throw new Unsupported(
          taints.isEmpty() ? "there is nothing to assume" : String.join("; ", taints));
    }
    out.push(1L);
    out.returnValue();
  }

  private void writeUndo(GeneratorAdapter out) {
    for (int i = 0; i < written.size(); i++) {
      FieldInsnNode field = written.get(i);
      Type type = Type.getType(field.desc);
      Label next = new Label();
      out.loadArg(0);
      out.push(i);
      out.ifICmp(GeneratorAdapter.NE, next);
      if (field.getOpcode() == Opcodes.PUTFIELD) {
        out.loadArg(1);
        out.checkCast(Type.getObjectType(field.owner));
      }
      out.loadArg(Code.isReference(type) ? 3 : 2);
      if (Code.isReference(type)) {
        out.checkCast(type);
      } else {
        Code.decode(out, type);
      }
      field.accept(out);
      out.returnValue();
      out.mark(next);
    }
    out.returnValue();
  }

  /**
   * The resumable copy of what a call reaches, which is written later; null if there can be none.
   */
  @Nullable Twin twinOf(MethodInsnNode call) {
    Callees.Callee callee = call.name.equals("<init>") ? null : callees.only(call).orElse(null);
    if (callee == null
        || Callees.obstacle(callee.method()).isPresent()
        || (twins.size() >= MAX_METHODS && !twins.containsKey(callee.method()))) {
      return null;
    }
    return twins.computeIfAbsent(callee.method(), method -> prepare(callee.owner(), method));
  }

  private Twin prepare(ClassNode owner, MethodNode original) {
    MethodNode source = new MethodNode(original.access, original.name, original.desc, null, null);
    original.accept(source);
    source.maxLocals = original.maxLocals;
    if (!owner.name.startsWith(ClassPath.SUPPORT_PACKAGE)) {
      if (equalities) {
        Equalities.add(source);
      }
      Guards.add(owner, source, classPath());
    }
    Escapes.add(source, classPath());
    Substitutions.apply(source);
    int locals =
        Stream.of(source.instructions.toArray())
            .mapToInt(i -> i instanceof VarInsnNode local ? local.var + 2 : 0)
            .max()
            .orElse(0);
    String descriptor =
        DirectAccess.isStatic(source.access)
            ? source.desc
            : "(L" + owner.name + ";" + source.desc.substring(1);
    int number = inOrder.size();
    Twin twin =
        new Twin(
            number,
            source,
            descriptor,
            new FrameStates(owner.name, source),
            new FrameClass(CLASS + "$Frame" + number),
            Math.max(Math.max(locals, source.maxLocals), 3));
    inOrder.add(twin);
    return twin;
  }

  /** The call as a class outside the callee's package can make it. */
  MethodInsnNode accessible(MethodInsnNode call) {
    Callees.Callee callee = callees.resolve(call).orElse(null);
    if (call.name.equals("<init>") || call.getOpcode() == Opcodes.INVOKESTATIC) {
      return call;
    }
    boolean isPrivate = callee != null && (callee.method().access & Opcodes.ACC_PRIVATE) != 0;
    if (call.getOpcode() == Opcodes.INVOKESPECIAL && !isPrivate) {
      throw new Unsupported("it calls super." + call.name);
    }
    if (callee == null || (callee.method().access & Opcodes.ACC_PUBLIC) != 0) {
      return call;
    }
    String owner = callee.owner().name;
    return new MethodInsnNode(
        Opcodes.INVOKESTATIC,
        owner,
        DirectAccess.bridgeName(call.name, false),
        "(L" + owner + ";" + call.desc.substring(1),
        (callee.owner().access & Opcodes.ACC_INTERFACE) != 0);
  }

  int numberOf(FieldInsnNode field) {
    if (!written.contains(field)) {
      written.add(field);
    }
    return written.indexOf(field);
  }

  void noteAccess(FieldInsnNode field) {
    ClassPath.Entry type = classPath().find(field.desc.replaceAll("^L|;$", ""));
    boolean value =
        field.desc.length() == 1
            || VALUES.contains(field.desc)
            || field.name.startsWith("$")
            || (type != null && (type.header().access & Opcodes.ACC_ENUM) != 0);
    boolean ours = field.owner.startsWith(ClassPath.SUPPORT_PACKAGE);
    sharesState |=
        !ours
            && (field.getOpcode() == Opcodes.PUTSTATIC
                || (field.getOpcode() == Opcodes.GETSTATIC && !value));
    interferes |= field.getOpcode() == Opcodes.PUTFIELD && !ours;
  }

  void noteUnsavedRead() {
    interferes = true;
  }

  void noteForeign(MethodInsnNode call) {
    interferes |=
        call.owner.startsWith("[")
            || (call.desc.contains("[") && !call.name.startsWith("copyOf"))
            || call.desc.matches("\\(\\[[^L].*");
    mayCallBack |= !call.owner.equals("java/lang/Class") && call.desc.contains(Code.OBJECT);
  }

  void noteTaint(MethodInsnNode call) {
    String name = Callees.describe(call);
    Optional<String> obstacle =
        callees.resolve(call).flatMap(callee -> Callees.obstacle(callee.method()));
    taints.add(
        obstacle
            .map(reason -> name + " " + reason)
            .orElse("a call of " + name + " cannot be undone"));
  }

  @Nullable FieldInsnNode fieldBehind(MethodInsnNode call) {
    return callees.fieldBehind(call);
  }

  boolean isHarmlessConstructor(MethodInsnNode call) {
    return callees.isHarmlessConstructor(call);
  }

  ClassPath classPath() {
    return program.classPath();
  }
}
