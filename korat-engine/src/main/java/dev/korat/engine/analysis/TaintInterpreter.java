package dev.korat.engine.analysis;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;
import org.objectweb.asm.tree.analysis.Value;

/** Follows the values that vary through one method, and adds what it finds to a {@link Taint}. */
final class TaintInterpreter extends Interpreter<TaintInterpreter.Mark> {
  /** The messages of all exceptions count as one field. */
  private static final Place MESSAGE = new Place.OfField("java/lang/Throwable", "message");

  /** A value, and the {@code new} that made it, if any. */
  record Mark(int size, boolean varies, @Nullable Place created) implements Value {
    @Override
    public int getSize() {
      return size;
    }
  }

  private final BasicInterpreter sizes = new BasicInterpreter();
  private final Taint taint;
  private final MethodId method;
  private final List<Integer> parameters = new ArrayList<>();

  private TaintInterpreter(Taint taint, MethodId method) {
    super(Opcodes.ASM9);
    this.taint = taint;
    this.method = method;
  }

  static void analyze(Taint taint, MethodId id, MethodNode code) {
    try {
      new Analyzer<>(new TaintInterpreter(taint, id)).analyze(id.owner(), code);
    } catch (AnalyzerException e) {
      throw new IllegalStateException("cannot analyse " + id, e);
    }
  }

  private static @Nullable Mark mark(@Nullable Type type, boolean varies) {
    int size = type == null ? 1 : type.getSize();
    return size == 0 ? null : new Mark(size, varies, null);
  }

  private static @Nullable Mark like(@Nullable BasicValue result, boolean varies) {
    return result == null ? null : new Mark(result.getSize(), varies, null);
  }

  private void swayIf(boolean varies) {
    if (varies) {
      taint.sway(method);
    }
  }

  private void store(Mark value, Place place) {
    if (value.varies()) {
      taint.add(place);
    }
  }

  private Place.OfField field(AbstractInsnNode insn) {
    return taint.files.field(((FieldInsnNode) insn).owner, ((FieldInsnNode) insn).name);
  }

  @Override
  public @Nullable Mark newValue(@Nullable Type type) {
    return mark(type, false);
  }

  @Override
  public Mark newParameterValue(boolean isInstanceMethod, int local, Type type) {
    parameters.add(local);
    Place place = new Place.OfParameter(Taint.family(method), parameters.indexOf(local));
    return new Mark(type.getSize(), taint.has(place), null);
  }

  @Override
  public @Nullable Mark newOperation(AbstractInsnNode insn) throws AnalyzerException {
    if (insn instanceof TypeInsnNode type) {
      Place created = new Place.Created(type.desc, insn);
      return new Mark(1, taint.has(created), created);
    }
    boolean varies =
        insn instanceof FieldInsnNode && (taint.has(field(insn)) || mayDraw(field(insn).owner()));
    return like(sizes.newOperation(insn), varies);
  }

  @Override
  public Mark copyOperation(AbstractInsnNode insn, Mark value) {
    return value;
  }

  @Override
  public @Nullable Mark unaryOperation(AbstractInsnNode insn, Mark value) throws AnalyzerException {
    BasicValue result = sizes.unaryOperation(insn, BasicValue.REFERENCE_VALUE);
    switch (insn.getOpcode()) {
      case Opcodes.PUTSTATIC -> store(value, field(insn));
      case Opcodes.GETFIELD -> {
        swayIf(value.varies());
        return like(result, taint.has(field(insn)));
      }
      case Opcodes.NEWARRAY, Opcodes.ANEWARRAY -> swayIf(value.varies());
      case Opcodes.IRETURN, Opcodes.LRETURN, Opcodes.FRETURN, Opcodes.DRETURN, Opcodes.ARETURN -> {}
      // What has no result is a jump, a throw or a lock.
      default -> swayIf(value.varies() && result == null);
    }
    return like(result, value.varies());
  }

  @Override
  public @Nullable Mark binaryOperation(AbstractInsnNode insn, Mark left, Mark right)
      throws AnalyzerException {
    BasicValue result = sizes.binaryOperation(insn, BasicValue.INT_VALUE, BasicValue.INT_VALUE);
    boolean varies = left.varies() || right.varies();
    switch (insn.getOpcode()) {
      case Opcodes.PUTFIELD -> {
        swayIf(left.varies());
        store(right, field(insn));
      }
      case Opcodes.IDIV, Opcodes.LDIV, Opcodes.IREM, Opcodes.LREM -> swayIf(right.varies());
      // An array's load can throw, and what has no result is a jump.
      default -> swayIf(varies && (insn.getOpcode() <= Opcodes.SALOAD || result == null));
    }
    return like(result, varies);
  }

  @Override
  public @Nullable Mark ternaryOperation(
      AbstractInsnNode insn, Mark array, Mark index, Mark value) {
    swayIf(anyVaries(List.of(array, index, value)));
    return null;
  }

  @Override
  public @Nullable Mark naryOperation(AbstractInsnNode insn, List<? extends Mark> values) {
    if (insn instanceof MethodInsnNode call) {
      MethodId callee = taint.files.method(call.owner, call.name, call.desc);
      return mark(
          Type.getReturnType(call.desc),
          callee == null ? callOutside(call, values) : call(callee, call, values));
    }
    if (insn instanceof InvokeDynamicInsnNode site) {
      return mark(Type.getReturnType(site.desc), link(site, values));
    }
    swayIf(anyVaries(values));
    return newValue(null);
  }

  /** This and the next two tell whether the result varies. */
  private boolean call(MethodId callee, MethodInsnNode call, List<? extends Mark> values) {
    // A lambda may stand for an abstract method, under another name.
    boolean lost =
        (taint.files.accessOf(callee) & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE)) != 0;
    swayIf(lost && anyVaries(values));
    swayIf(call.getOpcode() != Opcodes.INVOKESTATIC && values.get(0).varies());
    for (int i = 0; i < values.size(); i++) {
      store(values.get(i), new Place.OfParameter(Taint.family(callee), i));
    }
    return taint.hasResultOf(callee);
  }

  private boolean callOutside(MethodInsnNode call, List<? extends Mark> values) {
    swayIf(taint.files.foreignTypes(call.owner).anyMatch(this::mayDraw));
    if (CalmCalls.makesException(call)) {
      values.forEach(value -> store(value, MESSAGE));
      return false;
    }
    boolean draws = taint.draws.test(call);
    for (int i = 0; i < values.size(); i++) {
      swayIf(values.get(i).varies() && !CalmCalls.takes(call, i));
    }
    boolean varies = draws || anyVaries(values);
    if (varies && call.name.equals("<init>")) {
      Place created = values.get(0).created();
      swayIf(created == null);
      if (created != null) {
        taint.add(created);
      }
    } else {
      // With no result, what is drawn goes into an argument, as in a shuffle.
      swayIf(draws && call.desc.endsWith(")V"));
    }
    return varies || (call.name.endsWith("Message") && taint.has(MESSAGE));
  }

  /** A concatenation, a record's method or a lambda. */
  private boolean link(InvokeDynamicInsnNode site, List<? extends Mark> values) {
    boolean varies = anyVaries(values);
    swayIf(varies && !site.name.startsWith("makeConcat"));
    for (Object argument : site.bsmArgs) {
      if (argument instanceof Handle member && member.getTag() == Opcodes.H_GETFIELD) {
        varies |= taint.has(taint.files.field(member.getOwner(), member.getName()));
      } else if (argument instanceof Handle body) {
        String owner = body.getOwner();
        swayIf(
            mayDraw(owner)
                || taint.draws.test(
                    new MethodInsnNode(Opcodes.INVOKESTATIC, owner, body.getName(), body.getDesc()))
                || taint.hasResultOf(new MethodId(owner, body.getName(), body.getDesc())));
      }
    }
    return varies;
  }

  /** Whether the draws that have been seen could be those of this class, whose code is not read. */
  private boolean mayDraw(String owner) {
    return taint.drawn && taint.files.find(owner) == null && CalmCalls.hidesCode(owner);
  }

  @Override
  public void returnOperation(AbstractInsnNode insn, Mark value, Mark expected) {
    store(value, new Place.Returned(Taint.family(method)));
    swayIf(value.varies() && isCallback());
  }

  /** Whether code outside the module may call the method, as a hash table or a sort would. */
  private boolean isCallback() {
    int own = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC;
    return (taint.files.accessOf(method) & own) == 0
        && taint.files.foreignTypes(method.owner()).anyMatch(t -> CalmCalls.mayCall(t, method));
  }

  private static boolean anyVaries(List<? extends Mark> values) {
    return values.stream().anyMatch(Mark::varies);
  }

  @Override
  public Mark merge(Mark known, Mark other) {
    return known.equals(other)
        ? known
        : new Mark(Math.min(known.size(), other.size()), known.varies() || other.varies(), null);
  }
}
