package dev.korat.plugin.export;

import dev.korat.plugin.emit.SourceFolder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The little that export needs to know of the Java that Korat writes. */
final class JavaText {
  /** A comment or a literal: the places where text of the user's may stand. */
  private static final String QUOTED =
      "//.*|/\\*(?s:.*?)\\*/|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'";

  /** The backslash belongs to a Unicode escape. */
  private static final String LETTER = "[\\w$\\\\]";

  private static final Pattern WORD = Pattern.compile(LETTER + "+");
  private static final Pattern BLANK = Pattern.compile("(" + QUOTED + ")|\\s+");
  private static final Pattern SIGNATURE =
      Pattern.compile("^  (?:public )?static [^(=]*?(" + LETTER + "+)\\([^{]*", Pattern.MULTILINE);

  private static final Pattern TEXT_OR_COMMENT =
      Pattern.compile(
          "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:\\\\.|[^'\\\\\\n])'|//.*|/\\*(?s:.*?)\\*/");
  private static final Pattern SWITCHED_OFF = Pattern.compile("@[\\w.]*(Disabled|Enabled|Ignore)");
  private static final Pattern TEST = Pattern.compile("@Test\\s+(?:public\\s+)?void\\s+([^\\s(]+)");

  private JavaText() {}

  /** The tests that are sure to run. If any is switched off, none is. */
  static Set<String> runningTests(String source) {
    String code = TEXT_OR_COMMENT.matcher(source).replaceAll(" ");
    return SWITCHED_OFF.matcher(code).find()
        ? Set.of()
        : TEST.matcher(code).results().map(found -> found.group(1)).collect(Collectors.toSet());
  }

  /** Replaces names where they begin a name in code. The result has only ASCII characters. */
  static String rename(String source, Map<String, String> names) {
    Map<String, String> escaped = new HashMap<>();
    names.forEach((from, to) -> escaped.put(SourceFolder.ascii(from), SourceFolder.ascii(to)));
    String any = escaped.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|"));
    return Pattern.compile(QUOTED + "|(?<!" + LETTER + "|\\.)(?:" + any + ")(?!" + LETTER + ")")
        .matcher(SourceFolder.ascii(source))
        .replaceAll(
            found -> Matcher.quoteReplacement(escaped.getOrDefault(found.group(), found.group())));
  }

  static Set<String> words(String source) {
    return WORD.matcher(SourceFolder.ascii(source))
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toSet());
  }

  /** A hash of a contract that line numbers do not change, even where a longer one wraps a line. */
  static String contractDigest(String source) {
    return Header.hash(withoutBlanks(source.replaceAll("\\.java:\\d+", ".java")));
  }

  /** The heads of the static methods that other classes can call, by name. */
  static Map<String, String> signatures(String source) {
    return SIGNATURE
        .matcher(source)
        .results()
        .collect(
            Collectors.toMap(
                head -> head.group(1), head -> withoutBlanks(head.group()), String::concat));
  }

  /** The static methods of a class of factories, each with its body. */
  static List<String> factories(String source) {
    return Pattern.compile("^  static .*?^  }$", Pattern.MULTILINE | Pattern.DOTALL)
        .matcher(source)
        .results()
        .map(MatchResult::group)
        .toList();
  }

  private static String withoutBlanks(String source) {
    return BLANK.matcher(source).replaceAll("$1");
  }
}
