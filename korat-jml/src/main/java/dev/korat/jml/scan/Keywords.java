package dev.korat.jml.scan;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The words with which a piece of JML can start, and their synonyms. */
public final class Keywords {
  public static final Set<String> MODIFIERS =
      words(
          """
          public protected private static final abstract default native synchronized transient
          volatile strictfp spec_public spec_protected pure spec_pure strictly_pure no_state
          heap_free function helper nullable non_null nullable_by_default non_null_by_default model
          ghost instance monitored uninitialized peer rep readonly query secret immutable inline
          two_state extract code spec_java_math spec_safe_math spec_bigint_math code_java_math
          code_safe_math code_bigint_math skipesc skiprac skip_esc skip_rac\
          """);

  /** Keywords that start a member of a class. */
  public static final Set<String> DECLARATIONS =
      words(
          """
          invariant constraint initially represents axiom in maps readable writable monitors_for
          import initializer static_initializer\
          """);

  /** Keywords that start or join spec cases. */
  public static final Set<String> CASES =
      words(
          """
          also implies_that for_example behavior normal_behavior exceptional_behavior
          model_behavior model_program {| |}\
          """);

  /** Keywords that start a clause of a spec case. */
  public static final Set<String> CLAUSES =
      words(
          """
          requires recommends ensures signals signals_only assignable old forall diverges when
          accessible callable measured_by decreases duration working_space captures behaviors
          determines separates\
          """);

  private static final Set<String> STATEMENTS =
      words(
          """
          assert assume check set debug show halt split reachable unreachable hence_by use havoc
          refining begin end loop_invariant maintaining decreasing loop_decreases loop_variant
          loop_modifies loop_writes loop_assigns loop_assignable inlined_loop loop_contract
          breaks continues returns merge_point nowarn\
          """);

  private static final Map<String, String> SYNONYMS =
      Map.ofEntries(
          Map.entry("pre", "requires"),
          Map.entry("post", "ensures"),
          Map.entry("exsures", "signals"),
          Map.entry("modifies", "assignable"),
          Map.entry("modifiable", "assignable"),
          Map.entry("assigns", "assignable"),
          Map.entry("assigning", "assignable"),
          Map.entry("writes", "assignable"),
          Map.entry("reads", "accessible"),
          Map.entry("example", "behavior"),
          Map.entry("feasible_behavior", "behavior"),
          Map.entry("normal_example", "normal_behavior"),
          Map.entry("exceptional_example", "exceptional_behavior"));

  private static final List<String> OFTEN_MISSPELT =
      List.of(
          "requires",
          "ensures",
          "invariant",
          "assignable",
          "modifies",
          "signals",
          "signals_only",
          "normal_behavior",
          "exceptional_behavior",
          "behavior",
          "constraint",
          "initially",
          "represents",
          "spec_public",
          "nullable",
          "non_null",
          "helper",
          "loop_invariant");

  private Keywords() {}

  /** The words of a text, as a set. */
  public static Set<String> words(String text) {
    return Set.of(text.strip().split("\\s+"));
  }

  /** The one spelling that stands for a keyword and all its synonyms. */
  public static String canonical(String word) {
    String plain = word.replace("behaviour", "behavior");
    for (String suffix : List.of("_redundantly", "_free")) {
      if (plain.endsWith(suffix) && !MODIFIERS.contains(plain)) {
        plain = plain.substring(0, plain.length() - suffix.length());
      }
    }
    return SYNONYMS.getOrDefault(plain, plain);
  }

  public static boolean isKeyword(Token token) {
    String word = canonical(token.text());
    return Stream.of(MODIFIERS, DECLARATIONS, CASES, CLAUSES, STATEMENTS)
        .anyMatch(set -> set.contains(word));
  }

  /** The keyword that the first word of a comment was probably meant to be. */
  public static Optional<String> nearMiss(Token token) {
    // Straight after the at sign, a capital starts a Java annotation that was commented out.
    boolean annotation =
        token.file().text().startsWith("@", token.start() - 1)
            && Character.isUpperCase(token.text().charAt(0));
    return token.isWord() && !annotation ? nearest(token.text(), OFTEN_MISSPELT) : Optional.empty();
  }

  /** The first candidate that a slip or two of the fingers would turn into the word. */
  public static Optional<String> nearest(String word, List<String> candidates) {
    String lower = word.toLowerCase(Locale.ROOT);
    return candidates.stream().filter(c -> within(lower, c, c.length() < 9 ? 1 : 2)).findFirst();
  }

  private static boolean within(String a, String b, int edits) {
    if (edits < 0 || Math.abs(a.length() - b.length()) > edits) {
      return false;
    }
    int i = Arrays.mismatch(a.toCharArray(), b.toCharArray());
    if (i < 0 || i == a.length() || i == b.length()) {
      return true;
    }
    boolean swapped =
        b.startsWith(String.valueOf(a.charAt(i)), i + 1)
            && a.startsWith(String.valueOf(b.charAt(i)), i + 1);
    return within(a.substring(i + 1), b.substring(i), edits - 1)
        || within(a.substring(i), b.substring(i + 1), edits - 1)
        || within(a.substring(i + 1), b.substring(i + 1), edits - 1)
        || (swapped && within(a.substring(i + 2), b.substring(i + 2), edits - 1));
  }
}
