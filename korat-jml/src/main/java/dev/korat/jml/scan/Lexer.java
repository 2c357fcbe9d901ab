package dev.korat.jml.scan;

import dev.korat.jml.scan.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits Java, or the inside of a JML comment, into tokens. It never fails. */
final class Lexer {
  /** Told where each comment lies, marks included. */
  interface Comments {
    void found(int start, int end);
  }

  // A '>' stands alone, as it may close type arguments; the parser joins shifts.
  private static final List<String> SYMBOLS =
      List.of(
          "<=!=>", "<==>", "<#=", "<:=", "==>", "<==", "<<=", "...", "{|", "|}", "<:", "<#", "..",
          "->", "::", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "<<", "+=", "-=", "*=", "/=",
          "%=", "&=", "|=", "^=");

  private static final Pattern NUMBER =
      Pattern.compile(
          "0[xX][\\p{XDigit}_]*+(\\.(?!\\.)[\\p{XDigit}_]*+)?([pP][+-]?\\d++)?\\w*+"
              + "|[\\d_]*+(\\.(?!\\.)[\\d_]*+)?([eE][+-]?\\d++)?\\w*+");
  private static final Pattern UNICODE_ESCAPE = Pattern.compile("\\\\u++\\p{XDigit}{4}");

  private final SourceFile file;
  private final String text;
  private final int limit;
  private final boolean jml;
  private final List<Token> tokens = new ArrayList<>();
  private int at;

  private Lexer(SourceFile file, int start, int limit, boolean jml) {
    this.file = file;
    this.text = file.text();
    this.at = start;
    this.limit = limit;
    this.jml = jml;
  }

  static List<Token> java(SourceFile file, Comments comments) {
    return new Lexer(file, 0, file.text().length(), false).run(comments);
  }

  static List<Token> jml(SourceFile file, int start, int end) {
    return new Lexer(file, start, end, true).run((from, to) -> {});
  }

  private List<Token> run(Comments comments) {
    boolean margin = true;
    while (at < limit) {
      char c = text.charAt(at);
      int start = at;
      if (isBlank(c) || c == '\u001a') {
        margin |= c == '\n' || c == '\r';
        at++;
      } else if (jml && c == '@' && (margin || onlyMarksRemain())) {
        at++;
      } else if (sees("//")) {
        skipLine();
        comments.found(start, at);
      } else if (sees("/*")) {
        skipPast("*/", 2);
        comments.found(start, at);
      } else {
        Kind kind = scan(c);
        tokens.add(
            new Token(kind, text.substring(start, at), file, start, at, jml && tokens.isEmpty()));
        margin = false;
      }
    }
    return tokens;
  }

  /** Javac never sees the no-break and zero-width spaces that are pasted into a comment. */
  private static boolean isBlank(char c) {
    return Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || Character.getType(c) == Character.FORMAT;
  }

  private boolean onlyMarksRemain() {
    int i = at;
    while (i < limit && (text.charAt(i) == '@' || isBlank(text.charAt(i)))) {
      i++;
    }
    return i == limit;
  }

  private Kind scan(char c) {
    if (Character.isJavaIdentifierStart(text.codePointAt(at)) || escapeLength() > 0) {
      skipWord();
      return Kind.WORD;
    }
    if (c == '\\' && at + 1 < limit && Character.isLetter(text.charAt(at + 1))) {
      at++;
      skipWord();
      return Kind.JML_WORD;
    }
    if (isDigit(at) || (c == '.' && isDigit(at + 1))) {
      Matcher number = NUMBER.matcher(text).region(at, limit);
      at = number.lookingAt() ? number.end() : at + 1;
      return Kind.LITERAL;
    }
    if (c == '"' || c == '\'') {
      return quoted(sees("\"\"\"") ? "\"\"\"" : String.valueOf(c));
    }
    if (jml && sees("(*") && !sees("(*)")) {
      return skipPast("*)", 2) ? Kind.INFORMAL : Kind.MALFORMED;
    }
    for (String symbol : SYMBOLS) {
      if (symbol.charAt(0) == c && sees(symbol)) {
        at += symbol.length();
        return Kind.SYMBOL;
      }
    }
    at++;
    return "(){}[];,.@=<>!~?:+-*/&|^%".indexOf(c) >= 0 ? Kind.SYMBOL : Kind.MALFORMED;
  }

  private Kind quoted(String quote) {
    at += quote.length();
    while (at < limit && (quote.length() > 1 || !atLineEnd())) {
      if (sees(quote)) {
        at += quote.length();
        return Kind.LITERAL;
      }
      at = Math.min(limit, at + (sees("\\") ? 2 : 1));
    }
    return Kind.MALFORMED;
  }

  private void skipWord() {
    while (at < limit) {
      int point = text.codePointAt(at);
      int length =
          Character.isJavaIdentifierPart(point) ? Character.charCount(point) : escapeLength();
      if (length == 0) {
        return;
      }
      at += length;
    }
  }

  private int escapeLength() {
    if (!sees("\\u")) {
      return 0;
    }
    Matcher escape = UNICODE_ESCAPE.matcher(text).region(at, limit);
    return escape.lookingAt()
            && Character.isJavaIdentifierPart(
                Integer.parseInt(text, escape.end() - 4, escape.end(), 16))
        ? escape.end() - at
        : 0;
  }

  private void skipLine() {
    while (at < limit && !atLineEnd()) {
      at++;
    }
  }

  private boolean skipPast(String close, int openLength) {
    for (at += openLength; at < limit; at++) {
      if (sees(close)) {
        at += close.length();
        return true;
      }
    }
    at = limit;
    return false;
  }

  private boolean atLineEnd() {
    return text.charAt(at) == '\n' || text.charAt(at) == '\r';
  }

  private boolean isDigit(int offset) {
    return offset < limit && text.charAt(offset) >= '0' && text.charAt(offset) <= '9';
  }

  private boolean sees(String expected) {
    return at + expected.length() <= limit && text.startsWith(expected, at);
  }
}
