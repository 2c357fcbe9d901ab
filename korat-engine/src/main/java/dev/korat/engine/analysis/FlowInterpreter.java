package dev.korat.engine.analysis;

import dev.korat.engine.analysis.Place.Anonymous;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;

/** Follows the values through one method, and notes where they go and what they meet. */
final class FlowInterpreter extends Interpreter<Operand> {

  private final BasicInterpreter sizes = new BasicInterpreter();
  private final Facts facts = new Facts();
  private final ClassFiles files;
  private final MethodId method;
  private final Map<Integer, Integer> parameterOfLocal = new HashMap<>();

  private FlowInterpreter(ClassFiles files, MethodId method) {
    super(Opcodes.ASM9);
    this.files = files;
    this.method = method;
  }

  static Facts analyze(ClassFiles files, MethodId id, MethodNode code) {
    FlowInterpreter interpreter = new FlowInterpreter(files, id);
    try {
      new Analyzer<>(interpreter).analyze(id.owner(), code);
    } catch (AnalyzerException e) {
      throw new IllegalStateException("cannot analyse " + id, e);
    }
    Facts facts = interpreter.facts;
    if (id.name().equals("<init>")) {
      // It fills the fields of an object that nobody shares yet.
      facts.refilled.removeAll(facts.fieldsWritten);
    } else {
      facts.fieldsReassigned.addAll(facts.fieldsWritten);
    }
    return facts;
  }

  @Override
  public @Nullable Operand newValue(@Nullable Type type) {
    int size = type == null ? 1 : type.getSize();
    return size == 0 ? null : new Operand(size, Set.of(), Set.of());
  }

  @Override
  public Operand newParameterValue(boolean isInstanceMethod, int local, Type type) {
    int index = parameterOfLocal.computeIfAbsent(local, key -> parameterOfLocal.size());
    return Operand.of(type.getSize(), new Place.OfParameter(method, index));
  }

  @Override
  public Operand newOperation(AbstractInsnNode insn) throws AnalyzerException {
    int size = sizes.newOperation(insn).getSize();
    if (insn instanceof FieldInsnNode field) {
      Place.OfField place = files.field(field.owner, field.name);
      facts.staticsRead.add(place);
      return Operand.of(size, place);
    }
    if (insn.getOpcode() == Opcodes.ACONST_NULL) {
      return Operand.of(size, Anonymous.NULL);
    }
    if (insn instanceof TypeInsnNode created) {
      return Operand.of(size, new Place.Created(created.desc, insn));
    }
    Object literal = literal(insn);
    return Operand.of(size, literal == null ? Anonymous.FRESH : new Place.Literal(literal));
  }

  private static @Nullable Object literal(AbstractInsnNode insn) {
    int opcode = insn.getOpcode();
    if (insn instanceof LdcInsnNode ldc) {
      return ldc.cst instanceof Number || ldc.cst instanceof String ? ldc.cst : null;
    }
    if (insn instanceof IntInsnNode push) {
      return push.operand;
    }
    if (opcode <= Opcodes.ICONST_5) {
      return opcode - Opcodes.ICONST_0;
    }
    return switch (opcode) {
      case Opcodes.LCONST_0, Opcodes.FCONST_0, Opcodes.DCONST_0 -> 0;
      case Opcodes.LCONST_1, Opcodes.FCONST_1, Opcodes.DCONST_1 -> 1;
      case Opcodes.FCONST_2 -> 2;
      default -> null;
    };
  }

  @Override
  public Operand copyOperation(AbstractInsnNode insn, Operand value) {
    return value;
  }

  @Override
  public @Nullable Operand unaryOperation(AbstractInsnNode insn, Operand value)
      throws AnalyzerException {
    BasicValue result = sizes.unaryOperation(insn, BasicValue.REFERENCE_VALUE);
    int size = result == null ? 1 : result.getSize();
    switch (insn.getOpcode()) {
      case Opcodes.GETFIELD -> {
        facts.fieldsRead.add(field(insn));
        return Operand.of(size, field(insn));
      }
      case Opcodes.PUTSTATIC -> {
        facts.staticsWritten.add(field(insn));
        store(value, Set.of(field(insn)));
      }
      case Opcodes.IFNULL, Opcodes.IFNONNULL -> {
        if (!guardsThrow(insn)) {
          facts.nullTests.addAll(value.sources());
        }
      }
      case Opcodes.TABLESWITCH, Opcodes.LOOKUPSWITCH -> facts.meetings.add(value.all(), keys(insn));
      case Opcodes.NEWARRAY, Opcodes.ANEWARRAY -> {
        return Operand.computed(size, new Place.Created("[", insn), List.of(value));
      }
      case Opcodes.I2L, Opcodes.L2I, Opcodes.I2D, Opcodes.L2D, Opcodes.F2D -> {
        return value.resized(size);
      }
      case Opcodes.ARRAYLENGTH -> {
        return value.part(size, Place.Length::new);
      }
      case Opcodes.CHECKCAST, Opcodes.INSTANCEOF -> {
        facts.typeTests.add(
            value.sources(),
            Set.of(new Place.Literal(Type.getObjectType(((TypeInsnNode) insn).desc))));
        return insn.getOpcode() == Opcodes.CHECKCAST ? value : newValue(Type.INT_TYPE);
      }
      default -> {}
    }
    return result == null ? null : Operand.computed(size, Anonymous.OPAQUE, List.of(value));
  }

  /** A test that only leads to a throw forbids null rather than uses it. */
  private static boolean guardsThrow(AbstractInsnNode test) {
    boolean jumpsOnNull = test.getOpcode() == Opcodes.IFNULL;
    AbstractInsnNode at = jumpsOnNull ? ((JumpInsnNode) test).label : test.getNext();
    while (at != null && !(at instanceof JumpInsnNode) && at.getOpcode() != Opcodes.ATHROW) {
      at =
          at.getOpcode() >= Opcodes.TABLESWITCH && at.getOpcode() <= Opcodes.RETURN
              ? null
              : at.getNext();
    }
    return at != null && at.getOpcode() == Opcodes.ATHROW;
  }

  private static List<Place> keys(AbstractInsnNode insn) {
    Stream<Integer> keys =
        insn instanceof TableSwitchInsnNode table
            ? IntStream.rangeClosed(table.min, table.max)
                .filter(key -> !table.labels.get(key - table.min).equals(table.dflt))
                .boxed()
            : ((LookupSwitchInsnNode) insn).keys.stream();
    return keys.<Place>map(Place.Literal::new).toList();
  }

  @Override
  public @Nullable Operand binaryOperation(AbstractInsnNode insn, Operand left, Operand right)
      throws AnalyzerException {
    int opcode = insn.getOpcode();
    if (opcode == Opcodes.PUTFIELD) {
      facts.fieldsWritten.add(field(insn));
      facts.mutated.addAll(left.sources());
      store(right, Set.of(field(insn)));
      return null;
    }
    BasicValue result = sizes.binaryOperation(insn, BasicValue.INT_VALUE, BasicValue.INT_VALUE);
    if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      facts.meet(left.part(1, Place.Length::new), right);
      return left.part(result.getSize(), Place.Cell::new);
    }
    if (opcode == Opcodes.IF_ICMPEQ
        || opcode == Opcodes.IF_ICMPNE
        || (opcode == Opcodes.LCMP && isEquality(insn))) {
      facts.equate(left, right);
    }
    facts.meet(left, right);
    return result == null
        ? null
        : Operand.computed(result.getSize(), Anonymous.OPAQUE, List.of(left, right));
  }

  private static boolean isEquality(AbstractInsnNode comparison) {
    int jump = comparison.getNext().getOpcode();
    return jump == Opcodes.IFEQ || jump == Opcodes.IFNE;
  }

  @Override
  public @Nullable Operand ternaryOperation(
      AbstractInsnNode insn, Operand array, Operand index, Operand value) {
    facts.meet(array.part(1, Place.Length::new), index);
    store(value, array.part(1, Place.Cell::new).sources());
    facts.mutated.addAll(array.sources());
    facts.refilled.addAll(array.sources());
    facts.valuesOfCreated.add(
        array.sources().stream().filter(Place.Created.class::isInstance).toList(), value.all());
    return null;
  }

  @Override
  public @Nullable Operand naryOperation(AbstractInsnNode insn, List<? extends Operand> values) {
    if (insn instanceof MethodInsnNode call) {
      return call(call, values);
    }
    if (insn instanceof InvokeDynamicInsnNode site) {
      for (Object argument : site.bsmArgs) {
        if (argument instanceof Handle body) {
          pass(files.method(body.getOwner(), body.getName(), body.getDesc()), values);
        }
      }
      return computed(Type.getReturnType(site.desc), Anonymous.OPAQUE, values);
    }
    return Operand.computed(1, Anonymous.FRESH, values);
  }

  private @Nullable Operand call(MethodInsnNode call, List<? extends Operand> values) {
    Type result = Type.getReturnType(call.desc);
    MethodId callee = files.method(call.owner, call.name, call.desc);
    Place.OfField accessed = callee == null ? null : files.fieldBehind(callee);
    if (accessed != null) {
      if (values.isEmpty()) {
        facts.staticsRead.add(accessed);
      } else {
        facts.fieldsRead.add(accessed);
      }
      return Operand.of(result.getSize(), accessed);
    }
    if (callee != null) {
      callee = files.methodBehind(callee);
      pass(callee, values);
      return computed(result, new Place.Returned(callee), List.of());
    }
    return ForeignCalls.apply(call, values, facts);
  }

  private static @Nullable Operand computed(Type type, Place kind, List<? extends Operand> inputs) {
    return type.getSize() == 0 ? null : Operand.computed(type.getSize(), kind, inputs);
  }

  private void pass(@Nullable MethodId callee, List<? extends Operand> arguments) {
    if (callee != null) {
      facts.calls.add(callee);
      for (int i = 0; i < arguments.size(); i++) {
        store(arguments.get(i), Set.of(new Place.OfParameter(callee, i)));
      }
    }
  }

  @Override
  public void returnOperation(AbstractInsnNode insn, Operand value, Operand expected) {
    store(value, Set.of(new Place.Returned(method)));
  }

  @Override
  public Operand merge(Operand known, Operand other) {
    return known.or(other);
  }

  private Place.OfField field(AbstractInsnNode insn) {
    return files.field(((FieldInsnNode) insn).owner, ((FieldInsnNode) insn).name);
  }

  private void store(Operand value, Set<Place> places) {
    facts.copies.add(value.sources(), places);
    facts.influences.add(value.ingredients(), places);
  }
}
