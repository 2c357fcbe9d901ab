package dev.korat.engine.concolic;

import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;

/** Writes a method over all integer types that logs each branch which it takes. */
final class RandomProgram {
  static final String PARAMETERS =
      "int a, int b, long c, short d, byte e, char f, boolean g, int[] cells";

  private static final List<String> INTS =
      List.of("a", "b", "d", "e", "f", "x", "shared", "box.value", "cells.length");
  private static final List<String> OPERATORS = List.of("+", "-", "&", "|", "^", "<<", ">>", ">>>");
  private static final List<String> RELATIONS = List.of("<", "<=", "==", "!=", ">=", ">");
  private static final List<String> INT_FORMS =
      List.of(
          "(byte) I",
          "(short) I",
          "(char) I",
          "(int) L",
          "-I",
          "~I",
          "(I * 5)",
          "(I / 4)",
          "(I % 8)",
          "(7 / (byte) I)",
          "(g ? I : I)",
          "cells[I & 3]",
          "twice(I)",
          "Math.abs(I)",
          "Math.max(I, I)",
          "Integer.signum(I)",
          "Integer.reverseBytes(I)",
          "Byte.toUnsignedInt((byte) I)",
          "Long.compare(L, L)",
          "Integer.valueOf(I).intValue()",
          "apply(n# -> n# + a, I)",
          "\"korat\".charAt(I & 7)");
  private static final List<String> LONG_FORMS =
      List.of("(long) I", "-L", "(L * 3)", "Math.min(L, L)", "Integer.toUnsignedLong(I)");
  private static final List<String> ASSIGNMENTS =
      List.of(
          "x = I;",
          "x++;",
          "x += y;",
          "y = L;",
          "shared ^= I;",
          "box.value = x = I;",
          "cells[I & 3] += I;",
          "y = box.wide++ + L;",
          "box.wide = L;",
          "x = new int[(byte) I].length;");

  private final SplittableRandom random;
  private int labels;

  RandomProgram(long seed) {
    this.random = new SplittableRandom(seed);
  }

  String source(String name) {
    return """
    public class %s {
      public static final StringBuilder LOG = new StringBuilder();
      static int shared;
      static class Box { int value; long wide; }
      static int twice(int n) { return n + n; }
      static int apply(java.util.function.IntUnaryOperator f, int n) { return f.applyAsInt(n); }
      public static void run(%s) {
        LOG.setLength(0);
        int x = shared = 1; long y = 2; Box box = new Box();
        try { %s } catch (RuntimeException thrown) { LOG.append(thrown.getClass()); }
      }
    }
    """
        .formatted(name, PARAMETERS, block(3));
  }

  private String block(int depth) {
    return "LOG.append(\""
        + labels++
        + " \");"
        + fill(pick(ASSIGNMENTS), 2)
        + (depth == 0 ? "" : branch(depth - 1));
  }

  private String branch(int depth) {
    return switch (random.nextInt(5)) {
      case 0 ->
          "switch ((int) %s) { case 1: %s case 70000: %s break; default: %s }"
              .formatted(integer(2), block(0), block(depth), block(0));
      case 1 ->
          "for (int i%d = 0; i%1$d < (%s & 3) && i%1$d < 3; i%1$d++) { %s } %s"
              .formatted(labels, integer(1), block(0), block(depth));
      default ->
          "if (%s) { %s } else { %s }"
              .formatted(
                  fill(pick(List.of("I", "L")) + " " + pick(RELATIONS) + " I", 2),
                  block(depth),
                  block(depth));
    };
  }

  private String integer(int depth) {
    if (depth == 0) {
      return random.nextInt(4) == 0
          ? "(" + (random.nextInt() >> random.nextInt(32)) + ")"
          : pick(INTS);
    }
    return "((int) "
        + fill(random.nextBoolean() ? "(I " + pick(OPERATORS) + " I)" : pick(INT_FORMS), depth - 1)
        + ")";
  }

  private String wide(int depth) {
    if (depth == 0) {
      return pick(List.of("c", "y", "box.wide", "(" + random.nextLong() + "L)"));
    }
    return "("
        + fill(
            random.nextBoolean()
                ? "L " + pick(OPERATORS) + " " + pick(List.of("I", "L"))
                : pick(LONG_FORMS),
            depth - 1)
        + ")";
  }

  /** Puts an int in the place of each I, and a long in that of each L. */
  private String fill(String form, int depth) {
    return Pattern.compile("\\b[IL]\\b")
        .matcher(form.replace("#", String.valueOf(labels++)))
        .replaceAll(hole -> hole.group().equals("I") ? integer(depth) : wide(depth));
  }

  private String pick(List<String> options) {
    return options.get(random.nextInt(options.size()));
  }
}
