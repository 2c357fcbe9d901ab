package dev.korat.engine.symbolic;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The JVM's instructions on ints and longs, as terms. */
final class Arithmetic {
  private Arithmetic() {}

  /** Null if the instruction throws. */
  static @Nullable Term binary(Tracker tracker, int opcode, Term left, Term right, int site) {
    Op op =
        switch (opcode) {
          case Opcodes.IADD, Opcodes.LADD -> Op.ADD;
          case Opcodes.ISUB, Opcodes.LSUB -> Op.SUBTRACT;
          case Opcodes.IMUL, Opcodes.LMUL -> Op.MULTIPLY;
          case Opcodes.IDIV, Opcodes.LDIV -> Op.DIVIDE;
          case Opcodes.IREM, Opcodes.LREM -> Op.REMAINDER;
          case Opcodes.IAND, Opcodes.LAND -> Op.AND;
          case Opcodes.IOR, Opcodes.LOR -> Op.OR;
          case Opcodes.IXOR, Opcodes.LXOR -> Op.XOR;
          case Opcodes.ISHL, Opcodes.LSHL -> Op.SHIFT_LEFT;
          case Opcodes.ISHR, Opcodes.LSHR -> Op.SHIFT_RIGHT;
          case Opcodes.IUSHR, Opcodes.LUSHR -> Op.SHIFT_RIGHT_UNSIGNED;
          default -> Op.COMPARE;
        };
    if ((op == Op.DIVIDE || op == Op.REMAINDER) && tracker.isZero(right, site)) {
      return null;
    }
    boolean shifts = opcode >= Opcodes.ISHL && opcode <= Opcodes.LUSHR;
    Terms terms = tracker.terms;
    return terms.apply(op, left, shifts ? terms.apply(Op.AND, right, left.width() - 1) : right);
  }

  static Term unary(Terms terms, int opcode, Term operand) {
    return switch (opcode) {
      case Opcodes.I2L -> terms.resize(operand, Long.SIZE);
      case Opcodes.L2I -> terms.resize(operand, Integer.SIZE);
      case Opcodes.I2B -> terms.narrow(operand, Byte.SIZE, true);
      case Opcodes.I2S -> terms.narrow(operand, Short.SIZE, true);
      case Opcodes.I2C -> terms.narrow(operand, Character.SIZE, false);
      default -> terms.apply(Op.SUBTRACT, terms.constant(0, operand.width()), operand);
    };
  }

  /** What a jump tests, from {@code IFEQ} to {@code IFLE}. Half of them jump if it fails. */
  static Term test(Terms terms, int opcode, Term left, Term right) {
    if (left.op() == Op.COMPARE && right.isConstant() && !right.isTrue()) {
      return test(terms, opcode, left.operands().get(0), left.operands().get(1));
    }
    return opcode <= Opcodes.IFNE
        ? terms.apply(Op.EQUAL, left, right)
        : opcode <= Opcodes.IFGE
            ? terms.apply(Op.LESS, left, right)
            : terms.apply(Op.LESS, right, left);
  }

  /** The same of two constants. */
  static boolean test(int opcode, long left, long right) {
    return opcode <= Opcodes.IFNE
        ? left == right
        : opcode <= Opcodes.IFGE ? left < right : right < left;
  }
}
