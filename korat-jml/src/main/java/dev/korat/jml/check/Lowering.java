package dev.korat.jml.check;

import dev.korat.jml.scan.Token;
import dev.korat.jml.syntax.Node;
import dev.korat.jml.syntax.Node.Binary;
import dev.korat.jml.syntax.Node.Chain;
import dev.korat.jml.syntax.Node.Java;
import dev.korat.jml.syntax.Node.Leaf;
import dev.korat.jml.syntax.Node.Quantifier;
import dev.korat.jml.syntax.Node.Term;
import dev.korat.jml.syntax.Node.Variable;
import dev.korat.support.Seq;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Writes JML as Java of the same type, with {@link KoratJmlMarkers} for what Java lacks. */
final class Lowering {
  static final String MARKERS = KoratJmlMarkers.class.getSimpleName();
  static final String RESULT = "$result";

  /** A type that does not exist. Javac passes over whatever is done with a value of it. */
  static final String OPAQUE = "JMLOpaque";

  private final Draft out;
  private final Set<String> typeNames;
  private final LibraryUses library;
  private final Map<Node.Function, String> outcomes;
  private final BiConsumer<Token, String> errors;

  /** Takes the names that stand for the result and the exception, where they can be used. */
  Lowering(
      Draft out,
      Set<String> typeNames,
      LibraryUses library,
      Map<Node.Function, String> outcomes,
      BiConsumer<Token, String> errors) {
    this.out = out;
    this.typeNames = typeNames;
    this.library = library;
    this.outcomes = outcomes;
    this.errors = errors;
  }

  void write(Node node) {
    if (node instanceof Leaf leaf) {
      out.add(javaFor(leaf.token()), leaf.token());
    } else if (node instanceof Java java) {
      java(java.parts());
    } else if (node instanceof Binary binary) {
      binary(binary);
    } else if (node instanceof Chain chain) {
      chain(chain);
    } else if (node instanceof Quantifier quantifier) {
      quantifier(quantifier);
    } else if (node instanceof Term term) {
      term(term);
    }
  }

  private String javaFor(Token token) {
    return switch (token.text()) {
      case "\\bigint" -> "@" + MARKERS + ".Big int";
      case "\\TYPE" -> "Class<?>";
      case "\\seq" -> Seq.class.getName();
      case "seq" -> library.has(token) ? Seq.class.getName() : token.text();
      default -> token.text();
    };
  }

  private void java(List<Node> parts) {
    if (parts.size() == 4 && usesLibrary(parts.get(3), "]")) {
      index(parts.get(0), parts.get(2), ((Leaf) parts.get(3)).token());
    } else if (parts.size() == 3 && usesLibrary(parts.get(1), ".")) {
      out.add(MARKERS + ".", firstToken(parts.get(0)));
      write(parts.get(2));
    } else if (parts.size() == 3 && usesLibrary(parts.get(1), "+")) {
      call(parts.get(0), "append", parts.get(2));
    } else if (parts.size() == 3 && usesLibrary(parts.get(1), "<")) {
      call(parts.get(2), "prefix", parts.get(0));
    } else if (parts.size() == 3 && usesLibrary(parts.get(1), "<=")) {
      call(parts.get(2), "startsWith", parts.get(0));
    } else {
      parts.forEach(this::write);
    }
  }

  private static Token firstToken(Node name) {
    return name instanceof Java java ? firstToken(java.parts().get(0)) : ((Leaf) name).token();
  }

  private boolean usesLibrary(Node node, String symbol) {
    return node instanceof Leaf leaf && leaf.token().is(symbol) && library.has(leaf.token());
  }

  private void call(Node sequence, String method, Node argument) {
    out.add("(");
    write(sequence);
    out.add(")." + method + "(");
    write(argument);
    out.add(")");
  }

  /** An element of a sequence, or a range of them with both ends in it. */
  private void index(Node sequence, Node index, Token bracket) {
    write(sequence);
    if (index instanceof Term range && range.function() == Node.Function.CELLS) {
      List<Node> bounds = range.arguments();
      out.add(bounds.size() == 2 ? ".subseq(" : ".tail(");
      writeOr(bounds.isEmpty() ? null : bounds.get(0), "0");
      if (bounds.size() == 2) {
        out.add(", 1 + (");
        write(bounds.get(1));
        out.add(")");
      }
    } else {
      out.add(".get(");
      write(index);
    }
    out.add(")", bracket);
  }

  void type(Node type) {
    if (type.isOpaqueType()) {
      out.add(OPAQUE + " ");
    } else {
      write(type);
    }
  }

  private void binary(Binary binary) {
    Token operator = binary.operator();
    // Implications are written with ||, which guards as they do and passes pattern variables on.
    List<String> marks =
        switch (operator.text()) {
          case "==>" -> List.of("(!(", ") || (", "))");
          case "<==" -> List.of("((", ") || !(", "))");
          case "<==>" -> List.of(MARKERS + ".iff(", ",", ")");
          case "<=!=>" -> List.of("!" + MARKERS + ".iff(", ",", ")");
          default -> List.of(MARKERS + ".subtype(", ",", ")");
        };
    out.add(marks.get(0));
    write(binary.left());
    out.add(marks.get(1), operator);
    write(binary.right());
    out.add(marks.get(2));
  }

  private void chain(Chain chain) {
    out.add("(");
    for (int i = 0; i < chain.operators().size(); i++) {
      out.add(i > 0 ? " && " : "");
      write(chain.operands().get(i));
      write(new Leaf(chain.operators().get(i)));
      write(chain.operands().get(i + 1));
    }
    out.add(")");
  }

  /** A switch expression is Java's one expression that can declare variables without a lambda. */
  private void quantifier(Quantifier quantifier) {
    Token keyword = quantifier.keyword();
    String name = keyword.text().substring(1);
    String standalone = name.equals("let") ? "" : name.matches("forall|exists") ? "(boolean)" : "+";
    out.add("(" + standalone + " switch (" + MARKERS + ".binder()) { default -> {", keyword);
    for (Variable variable : quantifier.variables()) {
      write(variable.type());
      out.add(variable.name().text() + " =", variable.name());
      writeOr(variable.value(), MARKERS + ".any()");
      out.add(";");
    }
    out.add("yield ");
    if (name.equals("let")) {
      out.add(MARKERS + ".same(\"let\",", keyword);
    } else {
      out.add(
          MARKERS
              + (name.matches("forall|exists|num_of")
                  ? "." + name + "("
                  : ".fold(\"" + name + "\","),
          keyword);
      writeOr(quantifier.range(), "true");
      out.add(",");
    }
    write(quantifier.body());
    out.add("); } })");
  }

  private void writeOr(@Nullable Node node, String otherwise) {
    if (node == null) {
      out.add(otherwise);
    } else {
      write(node);
    }
  }

  private void term(Term term) {
    String name = term.function().name().toLowerCase(Locale.ROOT);
    List<Node> arguments = term.arguments();
    if (term.function() == Node.Function.RESULT || term.function() == Node.Function.EXCEPTION) {
      outcome(term);
      return;
    }
    boolean same = name.matches("old|lbl|java_math|bigint_math");
    out.add(MARKERS + (same ? ".same(\"" + name + "\"," : "." + name + "("), term.first());
    switch (term.function()) {
      case LBL -> write(arguments.get(1));
      case TYPE -> nullOf(arguments.get(0), "[]");
      case REACH -> reach(arguments);
      case FIELDS -> {
        boolean own =
            arguments.isEmpty()
                || (arguments.get(0) instanceof Leaf leaf && leaf.token().is("super"));
        writeOr(own ? null : arguments.get(0), "this");
        boolean type =
            !arguments.isEmpty()
                && arguments.get(0) instanceof Leaf leaf
                && typeNames.contains(leaf.token().text());
        out.add(type ? ".class" : "");
      }
      default -> {
        for (int i = 0; i < arguments.size(); i++) {
          out.add(i > 0 ? "," : "");
          write(arguments.get(i));
        }
      }
    }
    out.add(")", term.last());
  }

  private void outcome(Term term) {
    String name = outcomes.get(term.function());
    if (name == null) {
      String place =
          term.function() == Node.Function.RESULT
              ? "an ensures clause of a method that returns a value"
              : "a signals clause";
      errors.accept(
          term.first(),
          term.first().text()
              + " has a value only in "
              + place
              + ". Remove it, or move the condition there.");
    }
    out.add(name == null ? "((" + OPAQUE + ") null)" : name, term.first());
  }

  private void reach(List<Node> arguments) {
    write(arguments.get(0));
    for (int i = 1; i < arguments.size(); i++) {
      out.add(",");
      nullOf(arguments.get(1), "");
      if (i > 1) {
        out.add(".");
        write(arguments.get(i));
      }
    }
  }

  void nullOf(Node type, String dimensions) {
    out.add("((");
    write(type);
    out.add(dimensions + ") null)");
  }
}
