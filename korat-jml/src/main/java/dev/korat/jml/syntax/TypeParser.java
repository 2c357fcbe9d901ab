package dev.korat.jml.syntax;

import dev.korat.jml.scan.Keywords;
import dev.korat.jml.scan.Token;
import dev.korat.jml.scan.Token.Kind;
import dev.korat.jml.syntax.Node.Java;
import dev.korat.jml.syntax.Node.Leaf;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Types. Since a type and an expression can start alike, each rule may find nothing. */
final class TypeParser {
  static final Set<String> PRIMITIVES =
      Keywords.words("boolean byte short char int long float double \\bigint");

  private static final Set<String> JML_TYPES =
      Keywords.words(
          "\\bigint \\TYPE \\real \\seq \\set \\map \\array \\string \\locset \\range \\datagroup \\free");
  private static final Set<String> MODIFIERS =
      Keywords.words("final nullable non_null peer rep readonly");
  private static final Set<String> RESERVED =
      Keywords.words("new this super null true false switch instanceof return throw");

  private final Cursor in;

  TypeParser(Cursor in) {
    this.in = in;
  }

  Node type() {
    Node type = tryType();
    if (type == null) {
      throw in.expected("a type");
    }
    return type;
  }

  /** A type, or null with the cursor where it was. */
  @Nullable Node tryType() {
    int start = in.index();
    List<Node> parts = new ArrayList<>();
    if (!in.nested(() -> type(parts))) {
      in.reset(start);
      return null;
    }
    return parts.size() == 1 ? parts.get(0) : new Java(parts);
  }

  private boolean type(List<Node> parts) {
    while (MODIFIERS.contains(in.peek().text()) && startsType(in.peek(1))) {
      in.next();
    }
    do {
      if (!startsType(in.peek())) {
        return false;
      }
      parts.add(in.take());
      if (in.at("<") && !arguments(parts)) {
        return false;
      }
    } while (in.peek(1).isWord() && !in.peek(1).is("class") && in.moveTo(parts, "."));
    if (MODIFIERS.contains(in.peek().text()) && in.peek(1).is("[")) {
      in.next();
    }
    dimensions(parts);
    return true;
  }

  private static boolean startsType(Token token) {
    return token.isWord() ? !RESERVED.contains(token.text()) : JML_TYPES.contains(token.text());
  }

  /** Type arguments, or type parameters, from the opening angle bracket on. */
  boolean arguments(List<Node> parts) {
    parts.add(in.take());
    while (!in.moveTo(parts, ">")) {
      if (!in.moveTo(parts, "?")) {
        Node argument = tryType();
        if (argument == null) {
          return false;
        }
        parts.add(argument);
      }
      boolean more = Stream.of(",", "extends", "super", "&").anyMatch(t -> in.moveTo(parts, t));
      if (!more && !in.at(">")) {
        return false;
      }
    }
    return true;
  }

  void dimensions(List<Node> parts) {
    while (in.at("[") && in.peek(1).is("]")) {
      in.deepen(1);
      parts.add(in.take());
      parts.add(in.take());
    }
  }

  /** A type with the dimensions that follow a declared name. */
  Node withDimensions(Node type) {
    List<Node> parts = new ArrayList<>(List.of(type));
    return in.nested(() -> {
      dimensions(parts);
      return parts.size() == 1 ? type : new Java(parts);
    });
  }

  /** The type itself, unless it is one of JML's own that have no values at run time. */
  static Node runnable(Node type) {
    if (type instanceof Java java) {
      // KeY's \seq has no element type, and its operations are KeY's terms.
      boolean sequence =
          java.parts().size() > 1
              && java.parts().get(0) instanceof Leaf first
              && first.token().is("\\seq")
              && java.parts().get(1) instanceof Leaf second
              && second.token().is("<");
      for (Node part : java.parts().subList(sequence ? 1 : 0, java.parts().size())) {
        if (runnable(part) instanceof Leaf leaf && leaf.token().is("\\bigint")) {
          throw Rejection.cannotRun(leaf.token(), "\\bigint inside another type cannot be run");
        }
      }
    } else if (type instanceof Leaf leaf
        && leaf.token().kind() == Kind.JML_WORD
        && !leaf.token().is("\\bigint")
        && !leaf.token().is("\\TYPE")) {
      throw Rejection.cannotRun(
          leaf.token(), "the type " + leaf.token().text() + " has no values at run time");
    }
    return type;
  }
}
