package dev.korat.jml.scan;

import dev.korat.jml.api.Position;
import java.util.List;

/**
 * A token of Java or JML.
 *
 * @param opensComment it is the first token of a JML comment
 */
public record Token(
    Kind kind, String text, SourceFile file, int start, int end, boolean opensComment) {

  /** What a token is. Keywords are words, since JML reserves none. */
  public enum Kind {
    WORD,
    /** A word that starts with a backslash. */
    JML_WORD,
    LITERAL,
    SYMBOL,
    /** An informal description, {@code (* ... *)}. */
    INFORMAL,
    /** An unclosed literal, or a character that starts no token. */
    MALFORMED,
    END
  }

  public boolean is(String expected) {
    return text.equals(expected);
  }

  public boolean isWord() {
    return kind == Kind.WORD;
  }

  /** 1 for an opening bracket, -1 for a closing one, else 0. */
  public int nesting() {
    return switch (text) {
      case "(", "[", "{" -> 1;
      case ")", "]", "}" -> -1;
      default -> 0;
    };
  }

  public Position position() {
    return file.position(start);
  }

  /** Tokens as they were typed, on one line and without the comment marks between them. */
  public static String typed(List<Token> tokens) {
    StringBuilder text = new StringBuilder();
    int end = -1;
    for (Token token : tokens) {
      text.append(end >= 0 && token.start > end ? " " : "");
      text.append(token.text.replaceAll("\\s*\\R[\\s@]*", " "));
      end = token.end;
    }
    return text.toString();
  }
}
