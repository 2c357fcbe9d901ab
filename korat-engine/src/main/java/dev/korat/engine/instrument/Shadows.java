package dev.korat.engine.instrument;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Tells a {@link Shadow} of each instruction that moves, computes or tests an integer. The method
 * must have expanded frames, which get one more local.
 *
 * <pre>Shadow s = Shadow.enter(...); ... s.binary(a, b, IADD, ...); c = a + b;</pre>
 */
final class Shadows {
  /** Later rewriting needs room too. A method that would be larger runs concretely. */
  private static final int MOST_BYTES = 40_000;

  private static final Type INT = Type.INT_TYPE;
  private static final Type LONG = Type.LONG_TYPE;
  private static final Type OBJECT = ShadowCode.OBJECT;

  private final ClassNode type;
  private final MethodNode method;
  private final ClassPath classPath;
  private final int firstOfStack;
  private final ShadowCode code;
  private final ShadowCalls calls;

  /** Until a constructor has called its parent, "this" must not be passed to a hook. */
  private int unconstructed;

  private Shadows(ClassNode type, MethodNode method, ClassPath classPath) {
    this.type = type;
    this.method = method;
    this.classPath = classPath;
    this.firstOfStack = method.maxLocals;
    this.code = new ShadowCode(method);
    this.calls = new ShadowCalls(code, classPath);
    this.unconstructed = method.name.equals("<init>") ? 1 : 0;
  }

  /** The method with its shadow, or the same one if it cannot have any. */
  static MethodNode of(ClassNode type, MethodNode original, ClassPath classPath) {
    if (original.instructions.size() == 0 || original.name.equals("<clinit>")) {
      return original;
    }
    if (Stream.of(original.instructions.toArray()).anyMatch(i -> i.getOpcode() == Opcodes.JSR)) {
      return ShadowCode.blind(original);
    }
    String[] thrown = original.exceptions.toArray(String[]::new);
    var method =
        new MethodNode(original.access, original.name, original.desc, original.signature, thrown);
    original.accept(method);
    try {
      method.maxStack += 4; // That of a replaced accessor is still the old body's.
      Frame<BasicValue>[] frames =
          new Analyzer<>(new BasicInterpreter()).analyze(type.name, method);
      new Shadows(type, method, classPath).add(frames);
    } catch (AnalyzerException e) {
      return ShadowCode.blind(original);
    }
    CodeSizeEvaluator size = new CodeSizeEvaluator(null);
    method.accept(size);
    return size.getMaxSize() <= MOST_BYTES ? method : ShadowCode.blind(original);
  }

  private void add(@Nullable Frame<BasicValue>[] frames) throws AnalyzerException {
    AbstractInsnNode[] instructions = method.instructions.toArray();
    int seed = (type.name + method.name + method.desc).hashCode();
    for (int i = 0; i < instructions.length; i++) {
      Frame<BasicValue> frame = frames[i];
      if (frame != null && instructions[i].getOpcode() > Opcodes.NOP) {
        code.moveTo(instructions[i], (seed + i) * 0x9E3779B9);
        shadow(instructions[i], frame, firstOfStack + frame.getStackSize());
      }
    }
    code.enter(type, firstOfStack + method.maxStack + 1);
  }

  private void shadow(AbstractInsnNode instruction, Frame<BasicValue> frame, int top)
      throws AnalyzerException {
    int opcode = instruction.getOpcode();
    if (instruction instanceof MethodInsnNode call) {
      if (unconstructed > 0 && call.name.equals("<init>") && --unconstructed == 0) {
        code.afterWithThis("constructed");
      }
      calls.add(call, top);
    } else if (instruction instanceof InvokeDynamicInsnNode site) {
      calls.add(site, top);
    } else if (instruction instanceof FieldInsnNode field) {
      field(field, top);
    } else if (opcode >= Opcodes.DUP && opcode <= Opcodes.SWAP) {
      shuffle(instruction, frame);
    } else if (!local(instruction, top)
        && !arithmetic(opcode, top)
        && !control(instruction, top)
        && !array(opcode, top)) {
      unconstructed += unconstructed > 0 && opcode == Opcodes.NEW ? 1 : 0;
      other(instruction, frame, top);
    }
  }

  private boolean local(AbstractInsnNode instruction, int top) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof IincInsnNode step) {
      code.beforeWithLocal("increment", step.var, step.incr, step.var);
    } else if (opcode == Opcodes.ILOAD || opcode == Opcodes.LLOAD) {
      code.before("move", List.of(), ((VarInsnNode) instruction).var, top);
    } else if (opcode == Opcodes.ISTORE || opcode == Opcodes.LSTORE) {
      code.before("move", List.of(), top - 1, ((VarInsnNode) instruction).var);
    }
    return instruction instanceof VarInsnNode || instruction instanceof IincInsnNode;
  }

  private boolean arithmetic(int opcode, int top) {
    // The instructions for ints and longs take turns, or take turns with those for floats.
    boolean typed = opcode >= Opcodes.IADD && opcode <= Opcodes.LNEG && opcode % 4 < 2;
    boolean bitwise = opcode >= Opcodes.ISHL && opcode <= Opcodes.LXOR;
    Type first = opcode % 2 == 0 && opcode != Opcodes.LCMP ? INT : LONG;
    if (opcode == Opcodes.I2L || (opcode >= Opcodes.I2B && opcode <= Opcodes.I2S)) {
      code.before("unary", List.of(INT), opcode, Integer.SIZE, top - 1);
    } else if (opcode == Opcodes.L2I) {
      code.before("unary", List.of(LONG), opcode, Long.SIZE, top - 1);
    } else if (opcode == Opcodes.INEG || opcode == Opcodes.LNEG) {
      code.before("unary", List.of(first), opcode, ShadowCode.widthOf(first), top - 1);
    } else if (typed || bitwise || opcode == Opcodes.LCMP) {
      Type second = bitwise && opcode <= Opcodes.LUSHR ? INT : first;
      code.before(
          "binary",
          List.of(first, second),
          opcode,
          ShadowCode.widthOf(first),
          ShadowCode.widthOf(second),
          top - 2,
          code.site());
    } else {
      return false;
    }
    return true;
  }

  private boolean control(AbstractInsnNode instruction, int top) {
    int opcode = instruction.getOpcode();
    if (opcode >= Opcodes.IFEQ && opcode <= Opcodes.IFLE) {
      code.before("jump", List.of(INT), opcode, top - 1, code.site());
    } else if (opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ICMPLE) {
      int test = opcode - Opcodes.IF_ICMPEQ + Opcodes.IFEQ;
      code.before("jump", List.of(INT, INT), test, top - 2, code.site());
    } else if (opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE) {
      code.compareReferences();
      ((JumpInsnNode) instruction)
          .setOpcode(opcode == Opcodes.IF_ACMPEQ ? Opcodes.IFNE : Opcodes.IFEQ);
    } else if (opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH) {
      code.before("select", List.of(INT), Probes.keysOf(instruction), top - 1, code.site());
    } else if (opcode == Opcodes.IRETURN && method.desc.endsWith(")Z")) {
      code.before("answer", List.of(INT), top - 1, code.site());
    } else if (opcode == Opcodes.IRETURN || opcode == Opcodes.LRETURN) {
      code.before("result", List.of(), top - 1);
    } else {
      return false;
    }
    return true;
  }

  private boolean array(int opcode, int top) {
    if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      code.before("load", List.of(OBJECT, INT), top - 2, code.site());
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      Type value = Barriers.storedType(opcode);
      int passed = ShadowCode.isIntegral(value) ? 3 : 2;
      code.beforeWith("store", List.of(OBJECT, INT, value), passed, top - 3, code.site());
    } else if (opcode == Opcodes.ARRAYLENGTH) {
      code.before("length", List.of(OBJECT), top - 1);
    } else if (opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY) {
      code.before("allocate", List.of(INT), top - 1, code.site());
      code.after("allocated", List.of(OBJECT), top - 1);
    } else {
      return false;
    }
    return true;
  }

  private void field(FieldInsnNode field, int top) {
    Type value = Type.getType(field.desc);
    if (!ShadowCode.isIntegral(value)) {
      return;
    }
    // An object's terms go by the names of its fields alone.
    if (ownersOf(field).count() > 1) {
      code.before("doubt", List.of());
    }
    switch (field.getOpcode()) {
      case Opcodes.GETFIELD -> code.before("get", List.of(OBJECT), field.name, top - 1);
      case Opcodes.GETSTATIC -> code.after("getStatic", List.of(), staticKey(field), top);
      case Opcodes.PUTSTATIC -> code.before("putStatic", List.of(), staticKey(field), top - 1);
      default -> {
        if (unconstructed == 0 || !field.owner.equals(type.name)) {
          code.beforeWith("put", List.of(OBJECT, value), 1, field.name, top - 2);
        } else {
          code.before("putEarly", List.of(), field.name, top - 1);
        }
      }
    }
  }

  private String staticKey(FieldInsnNode field) {
    return ownersOf(field).findFirst().orElse(field.owner).replace('/', '.') + "." + field.name;
  }

  /** The classes that declare a field of that name, the nearest first. */
  private Stream<String> ownersOf(FieldInsnNode field) {
    return classPath.lineage(field.owner).stream()
        .map(ClassPath.Entry::header)
        .filter(each -> each.fields.stream().anyMatch(known -> known.name.equals(field.name)))
        .map(each -> each.name);
  }

  /** Which entries the instruction copies depends on their sizes, so it is tried out. */
  private void shuffle(AbstractInsnNode instruction, Frame<BasicValue> before)
      throws AnalyzerException {
    Frame<BasicValue> frame = new Frame<>(before);
    IdentityHashMap<BasicValue, Integer> places = new IdentityHashMap<>();
    int lowest = Math.max(0, frame.getStackSize() - 4);
    for (int i = lowest; i < frame.getStackSize(); i++) {
      frame.setStack(i, new BasicValue(before.getStack(i).getType()));
      places.put(frame.getStack(i), i - lowest);
    }
    frame.execute(instruction, new BasicInterpreter());
    StringBuilder sources = new StringBuilder();
    for (int i = lowest; i < frame.getStackSize(); i++) {
      sources.append((char) (int) Objects.requireNonNull(places.get(frame.getStack(i))));
    }
    if (places.keySet().stream().anyMatch(Shadows::isIntegral)) {
      code.before("shuffle", List.of(), sources.toString(), firstOfStack + lowest);
    }
  }

  private static boolean isIntegral(BasicValue value) {
    return value.getType() != null && ShadowCode.isIntegral(value.getType());
  }

  /** Any other instruction gives a concrete value, if it gives an integer at all. */
  private void other(AbstractInsnNode instruction, Frame<BasicValue> before, int top)
      throws AnalyzerException {
    int opcode = instruction.getOpcode();
    if (opcode == Opcodes.I2F
        || opcode == Opcodes.I2D
        || opcode == Opcodes.L2F
        || opcode == Opcodes.L2D) {
      code.before("lose", List.of(), top - 1);
    } else if (instruction instanceof MultiANewArrayInsnNode array) {
      for (int at = top - array.dims; at < top; at++) {
        code.before("lose", List.of(), at);
      }
    } else if (opcode <= Opcodes.DCMPG || opcode == Opcodes.INSTANCEOF) {
      Frame<BasicValue> after = new Frame<>(before);
      after.execute(instruction, new BasicInterpreter());
      int last = after.getStackSize() - 1;
      if (opcode != Opcodes.POP && opcode != Opcodes.POP2 && isIntegral(after.getStack(last))) {
        code.after("clear", List.of(), firstOfStack + last);
      }
    }
  }
}
