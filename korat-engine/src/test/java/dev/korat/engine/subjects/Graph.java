package dev.korat.engine.subjects;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A small heap, and a family of predicates that read it in every way that Java allows. */
public final class Graph implements Cloneable, Serializable {
  private static final long serialVersionUID = 1;
  public static final int TESTS = 26;

  /** Which tests the predicate is made of, and how they are joined. */
  public static int[] formula = {};

  /** Uninstrumented runs have no step budget, so they count their own loops. */
  public static boolean countLoops;

  public static final class Node implements Serializable {
    private static final long serialVersionUID = 1;
    public Node next;
    public int value;
  }

  @SuppressWarnings("ArrayRecordComponent") // It carries an array past the instrumented code.
  record Box(int[] cells) {}

  public Node first;
  public Node second;
  public int key;
  public int[] cells;

  public boolean repOK() {
    boolean holds = true;
    for (int i = 0; i < formula.length; i += 3) {
      boolean isOr = formula[i] == 1;
      if (holds != isOr) {
        holds = test(formula[i + 1]) == (formula[i + 2] == 1);
      }
    }
    return holds;
  }

  @SuppressWarnings("ReferenceEquality") // Aliasing is what is being tested.
  private boolean test(int which) {
    return switch (which) {
      case 0 -> first == second;
      case 1 -> first != null && first.value == key;
      case 2 -> second.next.value > 0;
      case 3 -> cells[key] == 1;
      case 4 -> cells.clone()[0] == 1;
      case 5 -> copied()[1] == 1;
      case 6 -> Arrays.equals(cells, new int[] {1, 0});
      case 7 -> Arrays.stream(cells).sum() == key;
      case 8 -> Stream.of(first, second).filter(Objects::nonNull).anyMatch(n -> n.value == key);
      case 9 -> Stream.of(new Box(cells)).map(Box::cells).flatMapToInt(Arrays::stream).sum() > 0;
      case 10 -> Arrays.deepToString(new Object[] {new Object[] {cells}}).contains("1");
      case 11 -> twin().key == 1;
      case 12 -> ++key == 1;
      case 13 -> sorted()[0] == 1;
      case 14 -> reversesFirstLink();
      case 15 -> length(first) == 2;
      case 16 -> depth(second, 0) == 1;
      case 17 -> survivesLoop();
      case 18 -> 1 / key == 1;
      case 19 -> reflectedInts() == 1;
      case 20 -> (int) valueHandle().get(first) == 1;
      case 21 -> serializedWeight() % 2 == 0;
      case 22 -> new HashSet<>(Arrays.asList(first, second, first.next)).size() == 2;
      case 23 -> (cells[0] ^= 1) == 1;
      case 24 -> Array.getInt(cells, cells.length - 1) == 1;
      case 25 -> Optional.of(cells).map(Arrays::hashCode).orElseThrow() % 2 == 0;
      default -> throw new AssertionError(which);
    };
  }

  private int[] copied() {
    int[] copy = new int[2];
    System.arraycopy(cells, 0, copy, 0, cells.length);
    return copy;
  }

  private int[] sorted() {
    Arrays.sort(cells);
    return cells;
  }

  private Graph twin() {
    try {
      return (Graph) super.clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  private boolean reversesFirstLink() {
    Node next = first.next;
    first.next = second;
    first = next;
    return first != null;
  }

  private static int length(Node start) {
    int length = 0;
    for (Node node = start; node != null; node = node.next) {
      burn(++length);
    }
    return length;
  }

  private static int depth(Node node, int above) {
    burn(above);
    return node == null ? above : depth(node.next, above + 1);
  }

  private static void burn(int rounds) {
    if (countLoops && rounds > 10) {
      throw new Endless();
    }
  }

  /** Catching the error that stops a run must not turn it into an accepted one. */
  private boolean survivesLoop() {
    try {
      return length(second) < 2;
    } catch (Endless e) {
      throw e;
    } catch (Throwable e) {
      return true;
    }
  }

  private static final class Endless extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private int reflectedInts() {
    int sum = 0;
    for (Field field : Graph.class.getDeclaredFields()) {
      try {
        boolean own = field.getType() == int.class && !Modifier.isStatic(field.getModifiers());
        sum += own ? field.getInt(this) : 0;
      } catch (IllegalAccessException e) {
        throw new LinkageError(field.getName(), e);
      }
    }
    return sum;
  }

  private static VarHandle valueHandle() {
    try {
      return MethodHandles.lookup().findVarHandle(Node.class, "value", int.class);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("value", e);
    }
  }

  private int serializedWeight() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(first);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    byte[] written = bytes.toByteArray();
    return IntStream.range(0, written.length).map(i -> written[i]).sum();
  }

  /** The same text for two graphs exactly when they are isomorphic. */
  public String canonicalForm() {
    List<Node> seen = new ArrayList<>();
    return form(first, seen) + " " + form(second, seen) + " " + key + Arrays.toString(cells);
  }

  private static String form(Node node, List<Node> seen) {
    if (node == null || seen.contains(node)) {
      return "#" + seen.indexOf(node);
    }
    seen.add(node);
    return node.value + ">" + form(node.next, seen);
  }
}
