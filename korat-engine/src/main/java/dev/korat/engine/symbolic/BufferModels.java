package dev.korat.engine.symbolic;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads from a {@code ByteBuffer} that wraps an array. Its position is concrete. */
@SuppressWarnings("ByteBufferBackingArray") // The offset is added where cells are read.
final class BufferModels {
  private final Invocation call;
  private final Terms terms;
  private final ByteBuffer buffer;

  BufferModels(Invocation call, ByteBuffer buffer) {
    this.call = call;
    this.terms = call.terms;
    this.buffer = buffer;
  }

  boolean apply() {
    if (!buffer.hasArray()) {
      return false;
    }
    return switch (call.name) {
      case "get" -> call.operand(1) instanceof byte[] target ? fill(target) : read(Byte.BYTES);
      case "getShort", "getChar" -> read(Short.BYTES);
      case "getInt" -> read(Integer.BYTES);
      case "getLong" -> read(Long.BYTES);
      case "capacity" -> call.gives(end(buffer.capacity()));
      case "limit" -> call.size() == 1 && call.gives(end(buffer.limit()));
      case "remaining" -> call.gives(remaining());
      case "hasRemaining" -> call.gives(terms.apply(Op.LESS, number(0), remaining()));
      case "position" -> call.size() == 1 || move(call.integer(1));
      case "order", "rewind", "mark", "reset", "slice", "duplicate", "array" ->
          !(call.operand(1) instanceof Term);
      default -> false;
    };
  }

  private Term number(int value) {
    return terms.constant(value, Integer.SIZE);
  }

  /** A bound that lies at the end of the array moves with its length. */
  private Term end(int bound) {
    return buffer.arrayOffset() + bound == buffer.array().length
        ? terms.apply(
            Op.SUBTRACT, new Cells(call.tracker, buffer.array()).length(), buffer.arrayOffset())
        : number(bound);
  }

  private Term remaining() {
    return terms.apply(Op.SUBTRACT, end(buffer.limit()), buffer.position());
  }

  private boolean move(Term position) {
    return call.tracker.isNegative(position, call.site)
        || call.tracker.isLess(end(buffer.limit()), position, call.site + 1)
        || position.isConstant();
  }

  private boolean fill(byte[] target) {
    int from = buffer.arrayOffset() + buffer.position();
    Term count = new Cells(call.tracker, target).length();
    if (call.size() != 2 || call.tracker.isLess(remaining(), count, call.site)) {
      return call.size() == 2;
    }
    ArrayModels.copy(call, buffer.array(), from, target, 0, target.length);
    return count.isConstant();
  }

  /** Reads a number at the position, or at an index. */
  private boolean read(int size) {
    if (call.size() > 2) {
      return false;
    }
    Term index = call.size() > 1 ? call.integer(1) : number(buffer.position());
    Term places = terms.apply(Op.SUBTRACT, end(buffer.limit()), size - 1);
    if (!Cells.isWithin(call.tracker, index, places, call.site)) {
      return true;
    }
    Cells cells = new Cells(call.tracker, buffer.array());
    Term number = terms.constant(0, size == Long.BYTES ? Long.SIZE : Integer.SIZE);
    for (int i = 0; i < size; i++) {
      int offset =
          buffer.arrayOffset() + (buffer.order() == ByteOrder.BIG_ENDIAN ? i : size - 1 - i);
      Term next =
          Cells.select(call.tracker, index, places.value().intValue(), at -> cells.at(at + offset));
      number =
          terms.apply(
              Op.OR,
              terms.apply(Op.SHIFT_LEFT, number, Byte.SIZE),
              terms.narrow(next, Byte.SIZE, false));
    }
    return call.gives(
        size >= Integer.BYTES
            ? number
            : terms.narrow(number, size * Byte.SIZE, !call.name.equals("getChar")));
  }
}
