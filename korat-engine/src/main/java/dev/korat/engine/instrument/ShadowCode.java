package dev.korat.engine.instrument;

import dev.korat.engine.hook.Monitor;
import dev.korat.engine.symbolic.Shadow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Writes the calls of a method's {@link Shadow} around one instruction after another. */
final class ShadowCode {
  static final Type OBJECT = Type.getType(Object.class);
  private static final Type SHADOW = Type.getType(Shadow.class);
  private static final Type MONITOR = Type.getType(Monitor.class);

  private final MethodNode method;
  private final int local;
  private AbstractInsnNode place;
  private int site;

  ShadowCode(MethodNode method) {
    this.method = method;
    this.local = method.maxLocals++;
    this.place = method.instructions.getFirst();
  }

  void moveTo(AbstractInsnNode instruction, int itsSite) {
    place = instruction;
    site = itsSite;
  }

  /** A hash of the instruction's place. The numbers just above it are its own too. */
  int site() {
    return site;
  }

  static boolean isIntegral(Type type) {
    return (type.getSort() >= Type.BOOLEAN && type.getSort() <= Type.INT)
        || type.getSort() == Type.LONG;
  }

  static int widthOf(Type integral) {
    return integral.getSize() * Integer.SIZE;
  }

  /** The key under which a method is called, or a lambda's body is captured. */
  static String keyOf(String owner, String name, String descriptor) {
    return (name.startsWith("lambda$") ? owner + "." : "") + name + descriptor;
  }

  /** Makes the shadow at the start of the method, and adds its local to each frame. */
  void enter(ClassNode type, int size) {
    StringBuilder locals = new StringBuilder(DirectAccess.isStatic(method.access) ? "" : "\0");
    int next = locals.length();
    for (Type parameter : Type.getArgumentTypes(method.desc)) {
      locals.append((char) next);
      next += parameter.getSize();
    }
    String descriptor = "(" + MONITOR + "Ljava/lang/String;Ljava/lang/String;I)" + SHADOW;
    new Code()
        .add(monitor())
        .push(keyOf(type.name, method.name, method.desc))
        .push(locals.toString())
        .push(size)
        .add(callOf(Opcodes.INVOKESTATIC, "enter", descriptor))
        .add(new VarInsnNode(Opcodes.ASTORE, local))
        .atStart(method);
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof FrameNode frame) {
        int used = frame.local.stream().mapToInt(ShadowCode::sizeOf).sum();
        frame.local = new ArrayList<>(frame.local);
        frame.local.addAll(Collections.nCopies(local - used, Opcodes.TOP));
        frame.local.add(SHADOW.getInternalName());
      }
    }
  }

  /** Makes a method own up that it has no shadow. */
  static MethodNode blind(MethodNode method) {
    new Code()
        .add(monitor())
        .add(callOf(Opcodes.INVOKESTATIC, "enterBlind", "(" + MONITOR + ")V"))
        .atStart(method);
    return method;
  }

  private static FieldInsnNode monitor() {
    return new FieldInsnNode(Opcodes.GETSTATIC, Code.HOOKS, "MONITOR", MONITOR.getDescriptor());
  }

  private static int sizeOf(Object frameEntry) {
    return Opcodes.LONG.equals(frameEntry) || Opcodes.DOUBLE.equals(frameEntry) ? 2 : 1;
  }

  /** Passes the operands, which are on the stack and stay there, and then the constants. */
  void before(String hook, List<Type> operands, Object... constants) {
    beforeWith(hook, operands, operands.size(), constants);
  }

  /** The same with only the first so many of the operands. */
  void beforeWith(String hook, List<Type> operands, int passed, Object... constants) {
    hook(hook, operands, passed, constants).before(method, place);
  }

  void after(String hook, List<Type> results, Object... constants) {
    hook(hook, results, results.size(), constants).after(method, place);
  }

  void afterWithThis(String hook) {
    Code code = new Code().load(SHADOW, local);
    invoke(code, hook, pass(code, OBJECT, 0), new Object[0], "V").after(method, place);
  }

  void beforeWithLocal(String hook, int intLocal, Object... constants) {
    Code code = new Code().load(SHADOW, local);
    invoke(code, hook, pass(code, Type.INT_TYPE, intLocal), constants, "V").before(method, place);
  }

  private Code hook(String hook, List<Type> operands, int passed, Object[] constants) {
    Code code = new Code();
    int[] locals = code.spill(method, operands.toArray(Type[]::new));
    code.load(SHADOW, local);
    StringBuilder parameters = new StringBuilder();
    for (int i = 0; i < passed; i++) {
      parameters.append(pass(code, operands.get(i), locals[i]));
    }
    return reload(invoke(code, hook, parameters.toString(), constants, "V"), operands, locals);
  }

  /** {@code shadow.callOut(owner, name, site).operand(a).operand(b).model(key, count, at)} */
  void describe(String owner, String name, List<Type> operands, String key, int count, int top) {
    String shadow = SHADOW.getDescriptor();
    Code code = new Code();
    int[] locals = code.spill(method, operands.toArray(Type[]::new));
    invoke(code.load(SHADOW, local), "callOut", "", new Object[] {owner, name, site}, shadow);
    for (int i = 0; i < locals.length; i++) {
      Type operand = operands.get(i);
      Object[] constants =
          isIntegral(operand)
              ? new Object[] {widthOf(operand), top - locals.length + i}
              : new Object[0];
      invoke(code, "operand", pass(code, operand, locals[i]), constants, shadow);
    }
    invoke(code, "model", "", new Object[] {key, count, top - count}, "V");
    reload(code, operands, locals).before(method, place);
  }

  /** Lets the model of a described call see its result, or put another in its place. */
  void finish(Type result) {
    boolean none = result.getSort() == Type.VOID;
    Code code = none ? new Code().op(Opcodes.ACONST_NULL) : new Code();
    code.load(SHADOW, local)
        .add(callOf(Opcodes.INVOKESTATIC, "finish", "(" + OBJECT + SHADOW + ")" + OBJECT))
        .add(
            none
                ? new InsnNode(Opcodes.POP)
                : new TypeInsnNode(Opcodes.CHECKCAST, result.getInternalName()))
        .after(method, place);
  }

  /** Leaves an int in the place of two references. */
  void compareReferences() {
    new Code()
        .load(SHADOW, local)
        .add(callOf(Opcodes.INVOKESTATIC, "same", "(" + OBJECT + OBJECT + SHADOW + ")Z"))
        .before(method, place);
  }

  /** Pushes an integer as a long and a float as null, and returns the descriptor of that. */
  private static String pass(Code code, Type type, int from) {
    if (!isIntegral(type)) {
      code.add(
          Code.isReference(type)
              ? new VarInsnNode(Opcodes.ALOAD, from)
              : new InsnNode(Opcodes.ACONST_NULL));
      return OBJECT.getDescriptor();
    }
    code.load(type, from);
    if (type.getSize() == 1) {
      code.op(Opcodes.I2L);
    }
    return "J";
  }

  private static Code invoke(
      Code code, String hook, String first, Object[] constants, String result) {
    StringBuilder descriptor = new StringBuilder("(" + first);
    for (Object constant : constants) {
      code.push(constant);
      descriptor.append(constant instanceof String ? "Ljava/lang/String;" : "I");
    }
    return code.add(callOf(Opcodes.INVOKEVIRTUAL, hook, descriptor + ")" + result));
  }

  private static Code reload(Code code, List<Type> operands, int[] locals) {
    for (int i = 0; i < locals.length; i++) {
      code.load(operands.get(i), locals[i]);
    }
    return code;
  }

  private static MethodInsnNode callOf(int opcode, String name, String descriptor) {
    return new MethodInsnNode(opcode, SHADOW.getInternalName(), name, descriptor, false);
  }
}
