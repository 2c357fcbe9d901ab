package dev.korat.jml.scan;

import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A file as Java tokens and JML comments, with the code bodies told from the declarations. */
public final class ScannedFile {
  /** A comment that has the marks of JML. It has at least one token. */
  public record Comment(List<Token> tokens, boolean inBody) {
    public Token first() {
      return tokens.get(0);
    }

    /** Whether it is JML without regard to the comment before it. */
    public boolean startsJml() {
      return Keywords.isKeyword(first()) || Keywords.nearMiss(first()).isPresent();
    }

    public Clause clause() {
      return new Clause(Token.typed(tokens), first().position());
    }
  }

  private static final Pattern JML_START =
      Pattern.compile("/[/*]((?:[+-][A-Za-z_]\\w*+)*+)[+-]?@++");
  private static final Pattern SPACED_START =
      Pattern.compile(
          "/[/*]\\h++@\\h*+(?=(public |private )?(requires|ensures|invariant|assignable|signals"
              + "|signals_only|represents|\\w+_behaviou?r|nullable|pure|helper)\\b)");

  private final SourceFile file;
  private final List<Token> tokens;
  private final List<Token> declarations = new ArrayList<>();
  private final BitSet bodies = new BitSet();
  private final List<Comment> comments = new ArrayList<>();
  private final List<Problem> warnings = new ArrayList<>();

  public ScannedFile(SourceFile file) {
    this.file = file;
    List<int[]> spans = new ArrayList<>();
    this.tokens = Lexer.java(file, (start, end) -> spans.add(new int[] {start, end}));
    findBodies();
    spans.forEach(span -> readComment(span[0], span[1]));
  }

  /** Every brace that does not open the body of a member type opens code. */
  private void findBodies() {
    boolean typeHeader = false;
    int parentheses = 0;
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      declarations.add(token);
      typeHeader |= startsType(i);
      parentheses += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      if (token.is("{") && typeHeader && parentheses == 0) {
        typeHeader = false;
      } else if (token.is("{")) {
        int depth = 1;
        while (depth > 0 && i + 1 < tokens.size()) {
          depth += tokens.get(++i).nesting();
        }
        bodies.set(token.end(), Math.max(token.end(), tokens.get(i).start()));
        declarations.add(tokens.get(i));
      }
    }
  }

  private boolean startsType(int i) {
    return switch (tokens.get(i).text()) {
      case "class", "interface", "enum" -> i == 0 || !tokens.get(i - 1).is(".");
      case "record" ->
          i + 2 < tokens.size()
              && tokens.get(i + 1).isWord()
              && (tokens.get(i + 2).is("(") || tokens.get(i + 2).is("<"));
      default -> false;
    };
  }

  private void readComment(int start, int end) {
    String text = file.text();
    boolean closed =
        text.startsWith("/*", start) && end - start >= 4 && text.startsWith("*/", end - 2);
    int limit = closed ? end - 2 : end;
    Matcher marks = JML_START.matcher(text).region(start, limit);
    if (marks.lookingAt()) {
      List<Token> inside = Lexer.jml(file, marks.end(), limit);
      if (isEnabled(marks.group(1)) && !inside.isEmpty()) {
        comments.add(new Comment(inside, bodies.get(start)));
      }
    } else if (marks.usePattern(SPACED_START).region(start, limit).lookingAt()) {
      warnings.add(
          new Problem(
              new Comment(Lexer.jml(file, marks.end(), limit), false).clause(),
              "This comment is not JML and is not checked. To make it JML, remove the space before the @."));
    }
  }

  /** Korat checks at run time, so of the conditional keys it sets RAC and no other. */
  private static boolean isEnabled(String keys) {
    List<String> each = List.of(keys.split("(?=[+-])"));
    return !each.contains("-RAC") && (each.contains("+RAC") || !keys.contains("+"));
  }

  public SourceFile file() {
    return file;
  }

  public List<Comment> comments() {
    return comments;
  }

  public List<Problem> warnings() {
    return warnings;
  }

  /** The tokens outside code bodies, with the braces of those bodies. */
  public List<Token> declarations() {
    return declarations;
  }

  /** Every word of the Java code. */
  public Set<String> words() {
    return tokens.stream().filter(Token::isWord).map(Token::text).collect(Collectors.toSet());
  }

  /** The first token that shows the file not to be in the encoding that it was read in. */
  public Optional<Token> undecoded() {
    Stream<Token> jml =
        comments.stream()
            .filter(c -> !c.inBody())
            .flatMap(c -> c.tokens().stream())
            .filter(token -> token.kind() == Token.Kind.LITERAL);
    Stream<Token> names = declarations.stream().filter(token -> token.kind() != Token.Kind.LITERAL);
    // A decoder puts U+FFFD for bytes that it cannot read, and finds zeros in UTF-16.
    return Stream.concat(names, jml)
        .filter(token -> token.text().contains("\ufffd") || token.text().contains("\0"))
        .findFirst();
  }

  public boolean hasJml() {
    return comments.stream().anyMatch(Comment::startsJml);
  }

  public boolean declaresRepOk() {
    for (int i = 1; i + 2 < declarations.size(); i++) {
      if (declarations.get(i).text().equalsIgnoreCase("repOK")
          && declarations.get(i - 1).is("boolean")
          && declarations.get(i + 1).is("(")
          && declarations.get(i + 2).is(")")) {
        return true;
      }
    }
    return false;
  }

  /** The empty string for the default package. */
  String packageName() {
    return tokens.stream()
        .dropWhile(token -> !token.is("package"))
        .skip(1)
        .takeWhile(token -> !token.is(";"))
        .map(Token::text)
        .collect(Collectors.joining());
  }

  /** The names of the types that the file declares. */
  Set<String> typeNames() {
    return IntStream.range(0, tokens.size() - 1)
        .filter(i -> startsType(i) && !bodies.get(tokens.get(i).start()))
        .mapToObj(i -> tokens.get(i + 1).text())
        .collect(Collectors.toSet());
  }

  /** The text with comments and bodies blanked out; every other token keeps its offset. */
  public String skeleton() {
    char[] skeleton = new char[file.text().length()];
    Arrays.fill(skeleton, ' ');
    for (Token token : declarations) {
      token.text().getChars(0, token.text().length(), skeleton, token.start());
    }
    return new String(skeleton);
  }
}
