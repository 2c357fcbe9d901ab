package dev.korat.jml.syntax;

import dev.korat.jml.scan.Keywords;
import dev.korat.jml.scan.Token;
import dev.korat.jml.scan.Token.Kind;
import dev.korat.jml.syntax.Node.Leaf;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** A position in the tokens of adjacent JML comments. */
final class Cursor {
  /** How deep a syntax tree may be. Each operator of a row counts, as the row is a tree too. */
  private static final int MAX_DEPTH = 200;

  /** So many characters fit in a class file's constant, whatever they are. */
  private static final int MAX_LITERAL = 20_000;

  private static final Set<String> CONTINUES_A_NAME =
      Keywords.words(". [ == != < <= > >= && || ==> <== <==> <=!=> * / % + & | ^ ? instanceof");

  private final List<Token> tokens;
  private final Token end;
  private int index;
  private int depth;

  /** Takes at least one token. */
  Cursor(List<Token> tokens) {
    Token last = tokens.getLast();
    this.tokens = tokens;
    this.end = new Token(Kind.END, "", last.file(), last.end(), last.end(), true);
  }

  Token peek() {
    return peek(0);
  }

  Token peek(int ahead) {
    return index + ahead < tokens.size() ? tokens.get(index + ahead) : end;
  }

  Token previous() {
    return peek(-1);
  }

  boolean atEnd() {
    return index >= tokens.size();
  }

  boolean at(String text) {
    return peek().is(text);
  }

  /** The next token's canonical spelling as a keyword. */
  String keyword() {
    return Keywords.canonical(peek().text());
  }

  Token next() {
    Token token = peek();
    index = Math.min(index + 1, tokens.size());
    return token;
  }

  Leaf take() {
    return new Leaf(next());
  }

  boolean skip(String text) {
    boolean found = at(text);
    if (found) {
      next();
    }
    return found;
  }

  /** Moves the next token to a list of parts, if it is the given one. */
  boolean moveTo(List<Node> parts, String text) {
    return at(text) && parts.add(take());
  }

  Leaf expect(String text) {
    if (!at(text)) {
      throw expected("'" + text + "'");
    }
    return take();
  }

  Leaf literal() {
    if (peek().text().length() > MAX_LITERAL) {
      throw Rejection.error(
          peek(), "The literal has more than " + MAX_LITERAL + " characters. Shorten it.");
    }
    return take();
  }

  Token name() {
    if (!peek().isWord()) {
      throw expected("a name");
    }
    return next();
  }

  Rejection expected(String what) {
    String text = peek().text();
    String found =
        atEnd()
            ? "the comment ends"
            : "found '" + text.substring(0, Math.min(40, text.length())) + "'";
    return Rejection.error(peek(), "Expected " + what + " but " + found + ". Correct the clause.");
  }

  int index() {
    return index;
  }

  void reset(int index) {
    this.index = index;
  }

  List<Token> since(int start) {
    return tokens.subList(start, index);
  }

  /** Runs a rule one level down, and forgets the levels that it added with {@link #deepen}. */
  <T> T nested(Supplier<T> rule) {
    int outer = depth;
    try {
      deepen(1);
      return rule.get();
    } finally {
      depth = outer;
    }
  }

  void deepen(int levels) {
    depth += levels;
    if (depth > MAX_DEPTH) {
      throw Rejection.error(
          peek(),
          "The clause is nested more than "
              + MAX_DEPTH
              + " levels deep. Split it, or move a part into a pure method.");
    }
  }

  /** Whether a clause, a declaration or a comment that is not JML starts here, or nothing does. */
  boolean atBoundary() {
    String word = keyword();
    Token following = peek(1);
    if (atEnd() || Keywords.CASES.contains(word)) {
      return true;
    }
    if (CONTINUES_A_NAME.contains(following.text()) && !hasAngleBrackets()) {
      return false;
    }
    if (Keywords.CLAUSES.contains(word) || Keywords.DECLARATIONS.contains(word)) {
      return true;
    }
    if (Keywords.MODIFIERS.contains(word)) {
      return !following.is("(") && !following.is("-");
    }
    boolean annotation =
        peek().isWord()
            && peek().file().text().startsWith("@", peek().start() - 1)
            && (Character.isUpperCase(peek().text().charAt(0)) || following.is(":"));
    return peek().opensComment() && (annotation || Keywords.nearMiss(peek()).isPresent());
  }

  /**
   * Whether a clause of a spec case starts here. In KeY, {@code accessible f:} is about a field.
   */
  boolean atCaseClause() {
    return Keywords.CLAUSES.contains(keyword())
        && !(at("accessible") && peek(hasAngleBrackets() ? 5 : 2).is(":"));
  }

  /** Whether a keyword is followed by a type parameter, or by KeY's name of a heap. */
  private boolean hasAngleBrackets() {
    return peek(1).is("<") && (at("static") || peek(3).is(">"));
  }

  /** Ends a clause. The last semicolon of a comment may be missing. */
  void endClause() {
    if (!skip(";") && !peek().opensComment() && !at("|}")) {
      throw expected("';'");
    }
  }

  /** Moves from within a clause to the start of whatever follows it. */
  void skipClause() {
    boolean braces = false;
    int open = 0;
    while (!atEnd()) {
      Token token = next();
      open += token.is("{") ? 1 : token.is("}") ? -1 : 0;
      braces |= open > 0;
      boolean stop =
          token.is(";") || (braces && token.is("}")) || peek().opensComment() || at("|}");
      if (open <= 0 && stop && atBoundary()) {
        return;
      }
    }
  }
}
