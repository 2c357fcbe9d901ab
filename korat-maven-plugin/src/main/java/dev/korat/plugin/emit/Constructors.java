package dev.korat.plugin.emit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Finds the constructors that do nothing but store their parameters and constants in fields, by
 * themselves or through {@code this(...)} and {@code super(...)}. Of no other can the bytecode tell
 * what state it gives.
 */
final class Constructors {
  private static final int LONGEST_CHAIN = 20;

  private final ClassFiles classes;
  private final Map<Type, List<Plain>> known = new HashMap<>();

  /** What a constructor has on its stack, and what it leaves in a field. */
  sealed interface Source {}

  record Parameter(int index) implements Source {}

  /** A string or a number; an {@code Integer} for all that the JVM treats as an int. */
  record Constant(Object value) implements Source {}

  enum Special implements Source {
    NULL,
    THIS
  }

  /** A field, by the internal name of the class that declares it. */
  record Field(String owner, String name, String descriptor) {}

  record Plain(ClassNode owner, MethodNode method, Map<Field, Source> stores) {}

  Constructors(ClassFiles classes) {
    this.classes = classes;
  }

  /** Those with the fewest parameters come first. */
  List<Plain> of(Type type) {
    return known.computeIfAbsent(type, this::find);
  }

  private List<Plain> find(Type type) {
    List<Plain> found = new ArrayList<>();
    ClassNode owner = classes.withCode(type.getInternalName()).orElse(null);
    if (owner == null) {
      return found;
    }
    for (MethodNode method : owner.methods) {
      List<Source> parameters =
          IntStream.range(0, Type.getArgumentCount(method.desc))
              .<Source>mapToObj(Parameter::new)
              .toList();
      Map<Field, Source> stores = new HashMap<>();
      if (method.name.equals("<init>") && run(method, parameters, stores, 0)) {
        found.add(new Plain(owner, method, stores));
      }
    }
    found.sort(Comparator.comparingInt(plain -> Type.getArgumentCount(plain.method().desc)));
    return found;
  }

  private boolean run(
      MethodNode method, List<Source> arguments, Map<Field, Source> stores, int depth) {
    List<Source> locals = new ArrayList<>(List.of(Special.THIS));
    Type[] types = Type.getArgumentTypes(method.desc);
    for (int i = 0; i < types.length; i++) {
      locals.addAll(Collections.nCopies(types[i].getSize(), arguments.get(i)));
    }
    Deque<Source> stack = new ArrayDeque<>();
    for (AbstractInsnNode insn : method.instructions) {
      int opcode = insn.getOpcode();
      if (opcode == Opcodes.RETURN) {
        return true;
      } else if (insn instanceof VarInsnNode load && opcode <= Opcodes.ALOAD) {
        stack.push(locals.get(load.var));
      } else if (insn instanceof FieldInsnNode put && opcode == Opcodes.PUTFIELD) {
        if (!store(put, stack, stores)) {
          return false;
        }
      } else if (insn instanceof MethodInsnNode call && call.name.equals("<init>")) {
        if (depth == LONGEST_CHAIN || !delegate(call, stack, stores, depth)) {
          return false;
        }
      } else if (opcode >= 0) {
        Optional<Source> constant = constant(insn);
        if (constant.isEmpty()) {
          return false;
        }
        stack.push(constant.get());
      }
    }
    return false;
  }

  private boolean store(FieldInsnNode put, Deque<Source> stack, Map<Field, Source> stores) {
    Source value = stack.pop();
    var field = classes.field(Type.getObjectType(put.owner), put.name);
    field.ifPresent(f -> stores.put(new Field(f.owner().name, put.name, put.desc), value));
    return field.isPresent() && stack.pop() == Special.THIS;
  }

  private boolean delegate(
      MethodInsnNode call, Deque<Source> stack, Map<Field, Source> stores, int depth) {
    List<Source> arguments = new ArrayList<>();
    for (int i = Type.getArgumentCount(call.desc); i > 0; i--) {
      arguments.add(0, stack.pop());
    }
    stack.pop();
    return call.owner.equals(Code.OBJECT.getInternalName())
        || classes.withCode(call.owner).stream()
            .flatMap(owner -> owner.methods.stream())
            .filter(method -> method.name.equals(call.name) && method.desc.equals(call.desc))
            .anyMatch(method -> run(method, arguments, stores, depth + 1));
  }

  private static Optional<Source> constant(AbstractInsnNode insn) {
    int opcode = insn.getOpcode();
    Object value = null;
    if (opcode == Opcodes.ACONST_NULL) {
      return Optional.of(Special.NULL);
    } else if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.DCONST_1) {
      List<Object> inOrderOfOpcodes = List.of(-1, 0, 1, 2, 3, 4, 5, 0L, 1L, 0f, 1f, 2f, 0d, 1d);
      value = inOrderOfOpcodes.get(opcode - Opcodes.ICONST_M1);
    } else if (insn instanceof IntInsnNode push && opcode != Opcodes.NEWARRAY) {
      value = push.operand;
    } else if (insn instanceof LdcInsnNode ldc
        && (ldc.cst instanceof Number || ldc.cst instanceof String)) {
      value = ldc.cst;
    }
    return Optional.ofNullable(value).map(Constant::new);
  }
}
