package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import dev.korat.jml.check.Program;
import dev.korat.jml.check.TypedClause;
import dev.korat.jml.check.Unrunnable;
import dev.korat.jml.syntax.JmlClause;
import dev.korat.jml.translate.Locals.Special;
import dev.korat.support.Frame;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Sets of locations, as methods that fill a {@link Frame}. */
final class Frames {
  private final CodeBlock.Builder out;
  private final CodeBlock frame;
  private final Scope scope;

  private Frames(CodeBlock.Builder out, CodeBlock frame, Scope scope) {
    this.out = out;
    this.frame = frame;
    this.scope = scope.silent();
  }

  static Code of(List<? extends Tree> locations, Scope scope) {
    return of(
        scope,
        inner ->
            locations.stream().map(location -> Map.<Tree, Scope>entry(location, inner)).toList());
  }

  /** Takes the locations, each with the scope of its clause within the generated method. */
  static Code of(Scope scope, Function<Scope, List<Map.Entry<Tree, Scope>>> locations) {
    return scope.extract(
        "frame",
        (inner, method) -> {
          Code frame =
              inner.valueOf(inner.type(Frame.class)).as("$L", inner.locals().newName("frame"));
          CodeBlock.Builder out =
              CodeBlock.builder()
                  .add("$T $L = new $T();\n", Frame.class, frame.text(), Frame.class);
          locations
              .apply(inner)
              .forEach(location ->
                  new Frames(out, frame.text(), location.getValue()).guarded(location.getKey()));
          method.addCode(out.add("return $L;\n", frame.text()).build());
          return frame;
        });
  }

  /** A path that runs into null, or off an array, names no location. */
  private void guarded(Tree location) {
    if (Trees.any(location, this::isGhost)) {
      return;
    }
    Tree holder = location instanceof MemberSelectTree select ? select.getExpression() : location;
    boolean safe = holder instanceof IdentifierTree;
    if (!safe) {
      out.beginControlFlow("try");
    }
    add(location);
    if (!safe) {
      out.nextControlFlow(
          "catch ($T $L)", RuntimeException.class, scope.locals().newName("undefined"));
      out.add("// The path leads to no location.\n").endControlFlow();
    }
  }

  private boolean isGhost(Tree tree) {
    VariableElement field = Trees.field(tree, scope.program());
    Program.Model model = field == null ? null : scope.program().model(field);
    return model != null && model.member().isGhost();
  }

  private void add(Tree parenthesized) {
    Program program = scope.program();
    Tree location = Trees.withoutParentheses(parenthesized);
    VariableElement field = Trees.field(location, program);
    if (field != null) {
      Tree qualifier = location instanceof MemberSelectTree select ? select.getExpression() : null;
      if (Models.isStatic(field, scope)) {
        member(field, classOf(JavaTypes.owner(field)));
      } else if (qualifier == null) {
        member(field, Objects.requireNonNull(Members.implicitReceiver(field, scope)));
      } else {
        each(qualifier, object -> member(field, object));
      }
    } else if (location instanceof ArrayAccessTree access
        && program.typeOf(access.getExpression()).getKind() == TypeKind.ERROR) {
      // A part of a model sequence is taken for the whole of it.
      add(access.getExpression());
    } else if (location instanceof MethodInvocationTree call
        && call.getMethodSelect() instanceof MemberSelectTree select
        && Trees.isSequence(select.getExpression(), program)) {
      add(select.getExpression());
    } else if (location instanceof ArrayAccessTree access) {
      each(
          access.getExpression(),
          array ->
              out.add(
                  "$L.cells($L, $L, $L);\n",
                  frame,
                  array.text(),
                  bound(access, 0),
                  bound(access, 1)));
    } else if (Trees.term(location, program).equals("fields")) {
      each(Trees.operand(location), object -> out.add("$L.all($L);\n", frame, object.text()));
    } else if (!(location instanceof IdentifierTree)) {
      // A parameter alone, which is harmless to name, is the method's own copy.
      throw new Unrunnable("it names something that is not a location");
    }
  }

  private Code classOf(TypeElement type) {
    if (scope.file().module.owns(type)) {
      scope.file().statics().add(type);
    }
    return Conversions.classOf(type.asType(), scope);
  }

  /** Writes code for each object that a path with ranges in it leads to. */
  private void each(Tree parenthesized, Consumer<Code> use) {
    Tree path = Trees.withoutParentheses(parenthesized);
    VariableElement field = Trees.field(path, scope.program());
    if (!Trees.any(path, tree -> Trees.term(tree, scope.program()).equals("cells"))) {
      use.accept(
          Conversions.convert(Expressions.translate(path, scope), scope.type(Object.class), scope));
    } else if (path instanceof ArrayAccessTree access) {
      each(
          access.getExpression(),
          array -> cells(access, Conversions.convert(array, array.actual(), scope), use));
    } else if (field != null && path instanceof MemberSelectTree select) {
      each(
          select.getExpression(),
          object -> nonNull(object, () -> use.accept(Members.read(field, object, scope))));
    } else {
      throw new Unrunnable("it names something that is not a location");
    }
  }

  private void cells(ArrayAccessTree access, Code array, Consumer<Code> use) {
    Code index = Code.primary(scope.type(int.class), "$L", scope.locals().newName("i"));
    nonNull(
        array,
        () -> {
          out.beginControlFlow(
              "for (int $1L = 0; $1L < $2L.length; $1L++)", index.text(), array.target());
          out.beginControlFlow(
              "if ($1L <= $2L && $2L <= $3L)", bound(access, 0), index.text(), bound(access, 1));
          use.accept(Expressions.cell(array, index, scope));
          out.endControlFlow().endControlFlow();
        });
  }

  private void nonNull(Code object, Runnable body) {
    out.beginControlFlow("if ($L != null)", object.target());
    body.run();
    out.endControlFlow();
  }

  /** The first (0) or last (1) index that an array location names. */
  private CodeBlock bound(ArrayAccessTree access, int side) {
    boolean range = Trees.term(access.getIndex(), scope.program()).equals("cells");
    List<? extends Tree> bounds =
        range
            ? ((MethodInvocationTree) access.getIndex()).getArguments()
            : List.of(access.getIndex(), access.getIndex());
    if (side >= bounds.size()) {
      return side == 0 ? CodeBlock.of("0") : CodeBlock.of("$T.MAX_VALUE", Long.class);
    }
    return Conversions.convert(
            Expressions.translate(bounds.get(side), scope), scope.type(long.class), scope)
        .within(Code.Precedence.SUM);
  }

  /** A field, and as every field is a data group, whatever is in it. */
  private void member(VariableElement field, Code object) {
    if (members(field).isEmpty()) {
      out.add("$L.field($L, $S);\n", frame, object.text(), field.getSimpleName());
    } else {
      out.add("$N($L, $L);\n", group(field), frame, object.text());
    }
  }

  private List<TypedClause> members(VariableElement group) {
    Program program = scope.program();
    return program.classes().stream()
        .flatMap(type -> program.clauses(type, JmlClause.Kind.MEMBER).stream())
        .filter(program::hasProbe)
        .map(program::probe)
        .filter(clause ->
            clause.operands().stream()
                .skip(1)
                .anyMatch(name -> group.equals(Trees.field(name, program))))
        .toList();
  }

  private String group(VariableElement group) {
    return scope
        .file()
        .method(
            List.of("group", group),
            group.getSimpleName() + "Group",
            method -> {
              Scope inner = Scope.root(scope.file(), JavaTypes.owner(group), List.of(Special.SELF));
              Code set =
                  inner.parameter(
                      method, new Object(), "frame", inner.valueOf(inner.type(Frame.class)));
              Code self =
                  inner.parameter(
                      method, Special.SELF, "self", inner.valueOf(inner.type(Object.class)));
              CodeBlock.Builder body =
                  CodeBlock.builder()
                      .beginControlFlow(
                          "if ($L.group($L, $S))", set.text(), self.text(), group.getSimpleName());
              for (TypedClause clause : members(group)) {
                Code applies =
                    Models.isStatic(group, inner)
                        ? Operators.join("&&", List.of(), inner)
                        : Conversions.isInstance(self, clause.owner().asType(), inner);
                body.beginControlFlow("if ($L)", applies.text());
                new Frames(body, set.text(), inner.forClause(clause, Map.of()))
                    .guarded(clause.operands().get(0));
                body.endControlFlow();
              }
              method.addCode(body.endControlFlow().build());
            });
  }
}
