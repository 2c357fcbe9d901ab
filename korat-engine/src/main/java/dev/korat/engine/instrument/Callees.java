package dev.korat.engine.instrument;

import dev.korat.engine.hook.Tracked;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Finds the one method that a call must reach, and tells what kind of method it is. */
final class Callees {
  record Callee(ClassNode owner, MethodNode method) {}

  private final Program program;
  private final Function<String, List<String>> subtypes;
  private final Map<String, Optional<ClassNode>> classes = new HashMap<>();

  Callees(Program program, Function<String, List<String>> subtypes) {
    this.program = program;
    this.subtypes = subtypes;
  }

  private Optional<ClassNode> open(String name) {
    return classes.computeIfAbsent(name, key -> Optional.ofNullable(program.opened(name)));
  }

  private Optional<Callee> declared(String owner, MethodInsnNode call) {
    return open(owner)
        .flatMap(type ->
            type.methods.stream()
                .filter(m -> m.name.equals(call.name) && m.desc.equals(call.desc))
                .findFirst()
                .map(m -> new Callee(type, m)));
  }

  /** The method that the call names, if it is in a class that resumable code can open. */
  Optional<Callee> resolve(MethodInsnNode call) {
    return program.classPath().lineage(call.owner).stream()
        .flatMap(entry -> declared(entry.header().name, call).stream())
        .findFirst();
  }

  /** The method that the call reaches whatever its receiver is, if that has code. */
  Optional<Callee> only(MethodInsnNode call) {
    return resolve(call)
        .filter(callee -> callee.method().instructions.size() > 0 && isFixed(call, callee));
  }

  private boolean isFixed(MethodInsnNode call, Callee callee) {
    int fixed = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
    if (call.getOpcode() == Opcodes.INVOKESPECIAL
        || (callee.method().access & fixed) != 0
        || (callee.owner().access & Opcodes.ACC_FINAL) != 0) {
      return true;
    }
    ClassPath.Entry entry = Objects.requireNonNull(program.classPath().find(call.owner));
    return call.getOpcode() == Opcodes.INVOKEVIRTUAL
        && entry.origin() == Origin.MODULE
        && subtypes.apply(call.owner).stream()
            .noneMatch(name -> declared(name.replace('.', '/'), call).isPresent());
  }

  /** The field, if all that the call does is to return a field of its one operand. */
  @Nullable FieldInsnNode fieldBehind(MethodInsnNode call) {
    Callee callee = only(call).orElse(null);
    if (callee == null
        || DirectAccess.staticSignature(call).getArgumentCount() != 1
        || call.name.equals("<init>")) {
      return null;
    }
    List<AbstractInsnNode> code =
        Stream.of(callee.method().instructions.toArray())
            .filter(i -> i.getOpcode() >= 0 && i.getOpcode() != Opcodes.CHECKCAST)
            .toList();
    if (code.size() != 3
        || code.get(0).getOpcode() != Opcodes.ALOAD
        || code.get(2).getOpcode() < Opcodes.IRETURN
        || code.get(2).getOpcode() > Opcodes.ARETURN) {
      return null;
    }
    if (code.get(1) instanceof MethodInsnNode inner
        && inner.name.startsWith(Tracked.PREFIX + "get$")) {
      return fieldBehind(inner);
    }
    return code.get(1).getOpcode() == Opcodes.GETFIELD ? (FieldInsnNode) code.get(1) : null;
  }

  /** Whether the call is to a constructor that reads no field, and changes only its own object. */
  boolean isHarmlessConstructor(MethodInsnNode call) {
    return isHarmlessConstructor(call, 0);
  }

  private boolean isHarmlessConstructor(MethodInsnNode call, int depth) {
    Callee callee =
        call.name.equals("<init>") && depth < 8 ? declared(call.owner, call).orElse(null) : null;
    if (callee == null) {
      return false;
    }
    try {
      Frame<SourceValue>[] frames =
          new Analyzer<>(new SourceInterpreter()).analyze(call.owner, callee.method());
      return IntStream.range(0, frames.length)
          .allMatch(i ->
              frames[i] == null
                  || isHarmless(callee.method().instructions.get(i), frames[i], depth));
    } catch (AnalyzerException e) {
      return false;
    }
  }

  private boolean isHarmless(AbstractInsnNode instruction, Frame<SourceValue> frame, int depth) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof MethodInsnNode call) {
      return call.name.equals("<init>")
          && (isHarmlessConstructor(call, depth + 1)
              || (call.desc.equals("()V") && JdkEffects.of(call).kind() == JdkEffects.Kind.PURE));
    }
    if (opcode == Opcodes.PUTFIELD) {
      return frame.getStack(frame.getStackSize() - 2).insns.stream()
          .allMatch(source -> source instanceof VarInsnNode load && load.var == 0);
    }
    boolean cell =
        (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD)
            || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE);
    return !cell
        && opcode != Opcodes.GETFIELD
        && opcode != Opcodes.PUTSTATIC
        && opcode != Opcodes.INVOKEDYNAMIC;
  }

  /** Why a method cannot have a resumable copy in another class, if there is a reason. */
  static Optional<String> obstacle(MethodNode method) {
    if (!method.tryCatchBlocks.isEmpty()) {
      return Optional.of("has a try or a synchronized block");
    }
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof InvokeDynamicInsnNode site
          && Stream.of(site.bsmArgs)
              .anyMatch(a ->
                  a instanceof Handle handle
                      && handle.getTag() != Opcodes.H_INVOKESTATIC
                      && !handle.getOwner().startsWith("java/"))) {
        return Optional.of("has a lambda that uses 'this', or a reference to an instance method");
      }
      if (instruction.getOpcode() == Opcodes.INVOKESPECIAL
          && instruction instanceof MethodInsnNode call
          && call.owner.startsWith("java/")
          && !call.name.equals("<init>")) {
        return Optional.of("calls super." + call.name);
      }
    }
    return Optional.empty();
  }

  static String describe(MethodInsnNode call) {
    return Type.getObjectType(call.owner).getClassName().replaceFirst(".*\\.", "")
        + "."
        + call.name.replaceFirst("^korat\\$\\w+\\$", "");
  }
}
