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
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A small heap, and a family of predicates that read it in every way that Java allows. */
public final class Graph implements Cloneable, Serializable {
  private static final long serialVersionUID = 1;
  public static final int TESTS = 44;

  private static final Set<Node> SEEN = new HashSet<>();
  private static int visits;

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
      case 8 -> anyNodeHasKey();
      case 9 -> sumsThroughAReference();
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
      case 25 -> hashesThroughAReference();
      case 26 -> withFinally();
      case 27 -> locked();
      case 28 -> sumByIterator() == 1;
      case 29 -> spelled().contains("01");
      case 30 -> countsInStatics();
      case 31 -> new HashSet<>(List.of(new Key(first), new Key(second))).size() == 1;
      case 32 -> breadthFirst() == 2;
      case 33 -> stacked() > 0.5;
      case 34 -> numbered() == 1;
      case 35 -> tally()[1] == 1;
      case 36 -> marked();
      case 37 -> removesWhileIterating() == 1;
      case 38 -> 3L * key + (last(first) == null ? 1 : last(first).value) == 1;
      case 39 -> walked().sum == 1;
      case 40 -> listed().indexOf(1) == 1;
      case 41 -> first.value++ + second.value++ + first.value == 2;
      case 42 -> distinctByWrapper() == 2;
      case 43 -> distinctByKey() == 1;
      default -> throw new AssertionError(which);
    };
  }

  private boolean withFinally() {
    try {
      return first.value == 1;
    } finally {
      key = 1 - key;
    }
  }

  private boolean locked() {
    synchronized (this) {
      return second == null || second.value == key;
    }
  }

  private int sumByIterator() {
    Collection<Node> nodes = new LinkedHashSet<>();
    nodes.add(first);
    nodes.add(second);
    int sum = 0;
    for (Node node : nodes) {
      sum += node == null ? 0 : node.value;
    }
    return sum;
  }

  private String spelled() {
    StringBuilder text = new StringBuilder();
    text.append(key);
    for (int cell : cells) {
      text.append(cell);
    }
    return text.toString();
  }

  private boolean countsInStatics() {
    SEEN.clear();
    visits = 0;
    for (Node node = first; node != null && SEEN.add(node); node = node.next) {
      visits += node.value;
    }
    return visits == SEEN.size();
  }

  private record Key(Node node) {
    @Override
    public int hashCode() {
      return node.value;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Key key && key.node.value == node.value;
    }
  }

  private record Wrapper(Node node) {
    @Override
    public int hashCode() {
      return System.identityHashCode(node);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // That is what it is for.
    public boolean equals(Object other) {
      return other instanceof Wrapper wrapper && wrapper.node == node;
    }
  }

  private int distinctByWrapper() {
    Set<Wrapper> seen = new HashSet<>();
    seen.add(new Wrapper(first));
    seen.add(new Wrapper(second));
    seen.add(new Wrapper(second.next));
    return seen.size();
  }

  private int distinctByKey() {
    Set<Key> seen = new HashSet<>();
    seen.add(new Key(first));
    seen.add(new Key(second));
    return seen.size() + key;
  }

  private int breadthFirst() {
    Set<Node> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Node> open = new ArrayDeque<>();
    open.offer(first);
    open.push(second);
    for (Node node = open.poll(); node != null; node = open.pollLast()) {
      if (seen.add(node) && node.next != null) {
        open.addFirst(node.next);
      }
    }
    return seen.size();
  }

  private double stacked() {
    Deque<Integer> stack = new ArrayDeque<>();
    for (int cell : cells) {
      stack.push(cell);
    }
    double weight = 0.25;
    while (!stack.isEmpty()) {
      weight += stack.pop() * (float) (key + first.value);
    }
    return weight;
  }

  private int numbered() {
    Map<Integer, Node> byValue = new HashMap<>();
    byValue.put(key, null);
    byValue.put(first.value, first);
    byValue.putIfAbsent(second.value, second);
    byValue.remove(cells.length);
    return byValue.get(key) == null ? 0 : byValue.size();
  }

  private long[] tally() {
    long[] counts = new long[2];
    int[] total = {0};
    for (int cell : cells) {
      counts[cell] += ++total[0];
    }
    return counts;
  }

  private boolean marked() {
    BitSet bits = new BitSet();
    bits.set(key);
    bits.set(first.value);
    return bits.get(second.value);
  }

  private int removesWhileIterating() {
    List<Integer> values = listed();
    for (Iterator<Integer> each = values.iterator(); each.hasNext(); ) {
      if (each.next() == first.value) {
        each.remove();
      }
    }
    return values.size();
  }

  private List<Integer> listed() {
    List<Integer> values = new ArrayList<>();
    values.add(key);
    for (int cell : cells) {
      values.add(0, cell);
    }
    return values;
  }

  private static Node last(Node node) {
    return node == null || node.next == null ? node : node.next;
  }

  private static final class Walk {
    final int step;
    int sum;

    Walk(int step) {
      this.step = step;
    }

    void visit(Node node) {
      sum += node == null ? 0 : step * node.value;
    }
  }

  private Walk walked() {
    Walk walk = new Walk(1);
    walk.visit(first);
    walk.visit(second);
    return walk;
  }

  private boolean anyNodeHasKey() {
    return Stream.of(first, second).filter(Objects::nonNull).anyMatch(n -> n.value == key);
  }

  private boolean sumsThroughAReference() {
    return Stream.of(new Box(cells)).map(Box::cells).flatMapToInt(Arrays::stream).sum() > 0;
  }

  private boolean hashesThroughAReference() {
    return Optional.of(cells).map(Arrays::hashCode).orElseThrow() % 2 == 0;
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
