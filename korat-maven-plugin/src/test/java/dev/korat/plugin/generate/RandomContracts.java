package dev.korat.plugin.generate;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a class whose methods have random bodies and random contracts. The two have nothing to do
 * with each other, so most methods keep their contract on some inputs and break it on others.
 */
final class RandomContracts {
  @SuppressWarnings("InlineFormatString") // It is too long to stand in a method.
  private static final String CLASS =
      """
      package random;

      public class Heap {
        public static class Node {
          public int key;
          public /*@ nullable @*/ Node next;
        }

        public Node head;
        public int[] cells;

        //@ public invariant 0 <= head.key && head.key <= 1 && cells.length > 0;
        //@ public invariant head.next == null || head.next.key == 0;
        //@ public invariant (\\forall int i; 0 <= i && i < cells.length; 0 <= cells[i] && cells[i] <= 1);

        public /*@ pure helper @*/ int sum() {
          int sum = head.key;
          for (int cell : cells) {
            sum += cell;
          }
          return sum;
        }
      %s}
      """;

  private static final List<String> NODES = List.of("head", "node", "head.next", "node.next");
  private static final List<String> ARRAYS = List.of("cells", "other");
  private static final List<String> NUMBERS =
      List.of("head.key", "node.key", "cells[0]", "other[0]", "cells[cells.length - 1]");
  private static final List<String> LOCATIONS =
      List.of(
          "head",
          "head.key",
          "head.next",
          "head.*",
          "node.key",
          "node.next",
          "node.*",
          "cells",
          "cells[0]",
          "cells[*]",
          "cells[1 .. 1]",
          "other[*]",
          "this.*");

  private final Random random;

  RandomContracts(long seed) {
    this.random = new Random(seed);
  }

  String source(int methods) {
    return CLASS.formatted(
        IntStream.range(0, methods).mapToObj(this::method).collect(Collectors.joining()));
  }

  private String method(int number) {
    return """

      //@ requires node.key == 0 && (other == cells || (other.length == 1 && other[0] == 0));
    %s%s  public /*@ nullable @*/ Node m%d(Node node, int[] other) {
    %s    return %s;
      }
    """
        .formatted(
            random.nextBoolean() ? "" : "  //@ assignable " + some(6, this::location, ", ") + ";\n",
            some(2, () -> "  //@ ensures " + clause() + ";\n", ""),
            number,
            some(3, () -> "    " + statement() + "\n", ""),
            random.nextBoolean() ? "new Node()" : pick(NODES));
  }

  private String statement() {
    return switch (random.nextInt(10)) {
      case 0, 1 -> pick(NUMBERS) + " = " + pick(NUMBERS) + ";";
      case 2 -> pick(NUMBERS) + " ^= 1;";
      case 3 -> pick(List.of("head.next", "node.next")) + " = " + pick(NODES) + ";";
      case 4 -> pick(List.of("head", "head.next", "node.next")) + " = new Node();";
      case 5 -> "head = node;";
      case 6 -> "cells = " + pick(List.of("other", "cells.clone()", "new int[1]")) + ";";
      case 7 -> "java.util.Arrays." + pick(List.of("sort(cells);", "fill(other, 0);"));
      case 8 -> "%1$s++; %1$s--;".formatted(pick(NUMBERS));
      default -> "if (" + pick(NUMBERS) + " > 0) { " + statement() + " }";
    };
  }

  private String clause() {
    return switch (random.nextInt(11)) {
      case 0, 1 -> pick(NUMBERS) + pick(List.of(" == ", " >= ")) + "\\old(" + pick(NUMBERS) + ")";
      case 2 -> pick(NODES) + pick(List.of(" == ", " != ")) + "\\old(" + pick(NODES) + ")";
      case 3 -> "sum() " + pick(List.of("==", "<=", ">=")) + " \\old(sum())";
      case 4 ->
          pick(List.of("", "!")) + "\\fresh(" + pick(List.of("\\result", "head", "cells")) + ")";
      case 5 -> pick(List.of("", "!")) + "\\not_modified(" + location() + ")";
      case 6 ->
          "(\\forall int i; 0 <= i && i < %1$s.length; %1$s[i] == \\old(%1$s[i]))"
              .formatted(pick(ARRAYS));
      case 7 -> "java.util.Arrays.equals(%1$s, \\old(%1$s.clone()))".formatted(pick(ARRAYS));
      case 8 -> "\\old(head).key == " + pick(NUMBERS);
      case 9 -> "\\reach(head).has(node) == \\old(\\reach(head).has(node))";
      default -> "(" + clause() + ") || (" + clause() + ")";
    };
  }

  private String location() {
    return pick(LOCATIONS);
  }

  private String some(int most, Supplier<String> item, String separator) {
    return Stream.generate(item)
        .limit(1L + random.nextInt(most))
        .collect(Collectors.joining(separator));
  }

  private String pick(List<String> options) {
    return options.get(random.nextInt(options.size()));
  }
}
