package dev.korat.plugin.emit;

import com.palantir.javapoet.CodeBlock;
import dev.korat.engine.model.Step;
import dev.korat.engine.model.Step.SetCell;
import dev.korat.engine.model.Step.SetField;
import dev.korat.engine.model.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * Turns the objects and arrays of one test into nested expressions.
 *
 * <p>No code can see an object before it is passed on, so its making is put off until then, and the
 * writes to it so far become the arguments of a constructor or a factory, or the cells of an array
 * literal. A write that closes a cycle becomes a statement, once both ends have a name.
 */
final class Heap {
  private static final int DEEPEST_NESTING = 10;
  private static final int DEEPEST_RECURSION = 200;
  private static final int MOST_ARGUMENTS = 12;
  private static final int LONGEST_SPARSE_LITERAL = 32;

  private final Viewpoint view;
  private final Factories factories;
  private final Calls calls;
  private final Statements statements;
  private final Uses uses;
  private final Map<Integer, Node> nodes = new HashMap<>();

  /** Writes that cut a long chain, which would overflow our own stack, into pieces. */
  private final Deque<Runnable> postponed = new ArrayDeque<>();

  private int depth;

  /** The result of a step. */
  private static final class Node {
    final int id;
    final Type type;
    final int length;
    final List<SetField> fields = new ArrayList<>();
    final Map<Integer, Value> cells = new TreeMap<>();
    final List<Runnable> whenNamed = new ArrayList<>();
    boolean underWay;
    boolean needsName;
    @Nullable Code code;

    Node(int id, Type type, int length) {
      this.id = id;
      this.type = type;
      this.length = length;
    }

    Code code() {
      return Objects.requireNonNull(code);
    }
  }

  Heap(Viewpoint view, Factories factories, Calls calls, Statements statements, Uses uses) {
    this.view = view;
    this.factories = factories;
    this.calls = calls;
    this.statements = statements;
    this.uses = uses;
  }

  void allocate(Step.Allocate step) {
    nodes.put(step.result(), new Node(step.result(), ClassFiles.type(step.className()), 0));
  }

  void allocate(Step.NewArray step) {
    nodes.put(step.result(), new Node(step.result(), Type.getType(step.type()), step.length()));
  }

  /** Records the result of a call, as a variable or as an expression that is used once. */
  void bind(int result, Type type, Code code) {
    Node node = new Node(result, type, 0);
    node.code = code.depth() >= DEEPEST_NESTING ? statements.declare(result, code, type) : code;
    nodes.put(result, node);
  }

  /** Takes in a write, and returns a statement for it if its object has been made already. */
  Optional<Code> write(SetField step, int at) {
    Node node = node(step.object());
    if (node.code != null) {
      return Optional.of(assign(node, step, at));
    }
    node.fields.add(step);
    return Optional.empty();
  }

  Optional<Code> write(SetCell step, int at) {
    Node node = node(step.array());
    if (node.code != null) {
      return Optional.of(assign(node, step.index(), step.value(), at));
    }
    node.cells.put(step.index(), step.value());
    return Optional.empty();
  }

  /** An expression for a value as it is at the given step. It may add statements. */
  Code expression(Value value, int at) {
    return switch (value) {
      case Value.Literal literal -> Literals.of(literal.value());
      case Value.ClassLiteral literal -> {
        CodeBlock type = view.classOf(ClassFiles.type(literal.className()));
        yield Code.around(List.of(), Type.getType(Class.class), "$L", type);
      }
      case Value.Constant constant ->
          calls.constant(ClassFiles.type(constant.owner()), constant.name());
      case Value.Result result -> {
        Node node = node(result.step());
        if (node.code == null) {
          make(node, at);
        }
        yield node.code();
      }
      default -> Code.NULL;
    };
  }

  private void make(Node node, int at) {
    node.underWay = true;
    depth++;
    Code made = node.type.getSort() == Type.ARRAY ? array(node, at) : object(node, at);
    boolean named =
        node.needsName || uses.needsName(node.id, at) || made.depth() >= DEEPEST_NESTING;
    node.code = named ? statements.declare(node.id, made, node.type) : made;
    node.underWay = false;
    node.whenNamed.forEach(Runnable::run);
    while (depth == 1 && !postponed.isEmpty()) {
      postponed.remove().run();
    }
    depth--;
  }

  private Code object(Node node, int at) {
    boolean wide = node.fields.size() > MOST_ARGUMENTS;
    List<Construction.Wanted> fields = new ArrayList<>();
    for (SetField field : node.fields) {
      Type type = Type.getType(field.type());
      if (wide || mustWait(field.value())) {
        writeLater(node, type, field.value(), () -> assign(node, field, at));
        fields.add(new Construction.Wanted(field, new Value.Null(), Literals.zero(type)));
      } else {
        fields.add(new Construction.Wanted(field, field.value(), expression(field.value(), at)));
      }
    }
    List<Code> values = fields.stream().map(Construction.Wanted::code).toList();
    return new Construction(view, calls)
        .of(node.type, fields)
        .orElseGet(() -> factories.make(view, node.type, wide ? List.of() : node.fields, values));
  }

  private Code array(Node node, int at) {
    Type component = ClassFiles.component(node.type);
    long filled = node.cells.values().stream().filter(cell -> !isZero(component, cell)).count();
    if (node.length > LONGEST_SPARSE_LITERAL && filled * 4 < node.length) {
      node.cells.forEach(
          (index, cell) -> writeLater(node, component, cell, () -> assign(node, index, cell, at)));
      return blankArray(node.type, node.length);
    }
    List<Code> cells = new ArrayList<>();
    for (int i = 0; i < node.length; i++) {
      int index = i;
      Value cell = node.cells.get(index);
      if (cell == null) {
        cells.add(Literals.zero(component));
      } else if (mustWait(cell)) {
        writeLater(node, component, cell, () -> assign(node, index, cell, at));
        cells.add(Code.NULL);
      } else {
        cells.add(view.assignable(expression(cell, at), view.visible(component)));
      }
    }
    return arrayOf(node.type, cells);
  }

  private Code arrayOf(Type type, List<Code> cells) {
    if (view.canName(type)) {
      return Code.around(cells, type, "new $T {$L}", view.name(type), Code.commaSeparated(cells));
    }
    if (cells.isEmpty()) {
      return blankArray(type, 0);
    }
    return Code.around(
        cells,
        view.visible(type),
        "$T.arrayOf($L,$W$L)",
        Viewpoint.BUILD,
        view.classOf(ClassFiles.component(type)),
        Code.commaSeparated(calls.spread(cells)));
  }

  private Code blankArray(Type type, int length) {
    if (view.canName(type)) {
      String inner = "[]".repeat(type.getDimensions() - 1);
      return Code.of(type, "new $T[$L]$L", view.name(type.getElementType()), length, inner);
    }
    CodeBlock component = view.classOf(ClassFiles.component(type));
    return Code.of(view.visible(type), "$T.array($L, $L)", Viewpoint.BUILD, component, length);
  }

  /** Makes a write a statement, which runs as soon as the object and the value both exist. */
  private void writeLater(Node node, Type type, Value value, Supplier<Code> write) {
    if (isZero(type, value)) {
      return;
    }
    node.needsName = true;
    if (isTooDeep(value)) {
      postponed.add(() -> statements.add(write.get()));
      return;
    }
    Node last =
        value instanceof Value.Result result && isUnderWay(value) ? node(result.step()) : node;
    last.whenNamed.add(() -> statements.add(write.get()));
  }

  private Code assign(Node node, SetField field, int at) {
    return Factories.assign(view, node.code(), node.type, field, expression(field.value(), at));
  }

  private Code assign(Node node, int index, Value cell, int at) {
    Type component = ClassFiles.component(view.visible(node.type));
    Code value = view.assignable(expression(cell, at), component);
    return Code.around(
        List.of(value), Type.VOID_TYPE, "$L[$L] = $L", node.code().text(), index, value.text());
  }

  private boolean mustWait(Value value) {
    return isUnderWay(value) || isTooDeep(value);
  }

  private boolean isTooDeep(Value value) {
    return depth >= DEEPEST_RECURSION
        && value instanceof Value.Result result
        && node(result.step()).code == null;
  }

  private boolean isUnderWay(Value value) {
    return value instanceof Value.Result result && node(result.step()).underWay;
  }

  static boolean isZero(Type type, Value value) {
    return value instanceof Value.Literal literal
        ? type.getSort() < Type.ARRAY && Literals.isZero(literal.value())
        : value instanceof Value.Null;
  }

  private Node node(int result) {
    return Objects.requireNonNull(nodes.get(result), "a step uses a result that no step made");
  }
}
