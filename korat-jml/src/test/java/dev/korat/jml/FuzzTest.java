package dev.korat.jml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.jml.api.Contracts;
import dev.korat.jml.api.JmlException;
import dev.korat.jml.api.Position;
import dev.korat.jml.api.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever a comment holds, the answer is a contract that compiles or a located error. */
class FuzzTest {
  private static final List<String> SEEDS =
      List.of(
          "requires 0 <= n < a.length && s != null; ensures \\result == a[n] + \\old(size) * 2L;",
          "ensures (\\forall int i, j; 0 <= i && i < j && j < a.length; a[i] <= a[j]) ==> size > 0;",
          "ensures \\result == (\\sum int i; 0 <= i < n; a[i] >> 1) <==> \\exists Node x; x.key == n;",
          "normal_behavior requires n > 0; {| old int m = n - 1; ensures m >= 0; also assignable a[0..n], head.*; |}",
          "exceptional_behavior signals (IllegalStateException e) e.getMessage() == s; signals_only Error;",
          "ensures \\reach(head, Node, next).has(head) && \\fresh(head) && \\typeof(s) <: \\type(Object);",
          "ensures list.stream().map(x -> x + n).anyMatch(Integer.valueOf(n)::equals) ? true : (char) n == 'c';",
          "ensures switch (n) { case 1, 2 -> true; default -> { int k = n; k++; yield k > 0; } };",
          "ensures (Object) s instanceof String t && t.length() > new int[] {1, n}[0] && \\not_modified(a[*]);",
          "invariant size >= 0 && (head == null || head.key < size); constraint size >= \\old(size);",
          "model int total; represents total = size + 1; assignable total; ensures total > (\\bigint) n;",
          "model static \\bigint f(int k) { if (k < 1) return 0; return k * f(k - 1); } ensures f(n) >= 0;");
  private static final Pattern TOKEN =
      Pattern.compile(
          "'.'|\\\\?\\w+|<?==>|\\{\\||\\|}|\\.\\.|[<>=!]=|&&|\\|\\||->|::|<:|>>|\\+\\+|\\S");
  private static final List<String> NOISE =
      List.of(
          "\"",
          "'",
          "(*",
          "#",
          "\\",
          "@",
          "0x",
          "1e999",
          "9".repeat(400),
          "null",
          "this",
          "super",
          "void",
          "class",
          "_",
          "...",
          "0.5",
          "\\nothing");

  private final Random random = new Random(Long.getLong("korat.fuzz.seed", 7));
  private final List<String> vocabulary =
      Stream.concat(SEEDS.stream().flatMap(seed -> tokens(seed).stream()), NOISE.stream()).toList();
  @TempDir Path folder;

  @Test
  void mutatedClausesGiveLocatedErrorsOrContractsThatCompile() throws Exception {
    SortedMap<String, String> specs = new TreeMap<>();
    for (int i = 0; i < Integer.getInteger("korat.fuzz.count", 1500); i++) {
      specs.put("Fuzz" + i, mutate(SEEDS.get(i % SEEDS.size())));
    }
    int total = specs.size();
    for (int round = 0; ; round++) {
      Workspace workspace = new Workspace(folder.resolve("round" + round));
      for (Map.Entry<String, String> spec : specs.entrySet()) {
        workspace.write(spec.getKey() + ".java", source(spec.getKey(), spec.getValue()));
      }
      try {
        workspace.translate(); // Only a round without errors is worth compiling.
        workspace.load(workspace.compile().translate(), Map.of(), "8").close();
        assertThat(specs.size()).isBetween(total / 50, total / 2);
        return;
      } catch (JmlException e) {
        for (Problem error : e.errors()) {
          Position at = error.clause().position();
          String spec = specs.remove(at.file().getFileName().toString().replace(".java", ""));
          assertThat(at.line()).as("%s in %s", error, spec).isEqualTo(4);
          assertThat(error.message()).as("%s", spec).endsWith(".").doesNotContain("Korat", "$");
        }
      }
    }
  }

  @ParameterizedTest
  @Timeout(10)
  @CsvSource(
      delimiter = '#',
      value = {
        "(#)",
        "!#''",
        "n > 0 && #''",
        "n > 0 ==> #''",
        "\\old(#)",
        "a[#]",
        "(int)#''",
        "x -> #''",
        "\\forall int i; #''",
        "(List<#>)",
        "true ? true : #''",
        "new int[] {#}",
        "switch (n) { default -> #; }"
      })
  void nestingPastTheLimitIsRefusedAtOnce(String open, String close) throws IOException {
    Workspace workspace =
        workspace("ensures " + open.repeat(50_000) + "true" + close.repeat(50_000) + ";");

    assertThatThrownBy(workspace::translate)
        .isInstanceOf(JmlException.class)
        .hasMessageContaining("Deep.java:4:")
        .hasMessageMatching("(?s).{1,1000}");
  }

  @ParameterizedTest
  @Timeout(20)
  @CsvSource(
      delimiter = '#',
      value = {
        "(#)#60",
        "n > 0 && #''#180",
        "\\old(#)#60",
        "true <==> (#)#45",
        "(\\forall boolean b; #)#30",
        "(\\exists int i; 0 <= i < n; #) || n > 0#25"
      })
  void nestingWithinTheLimitIsTranslated(String open, String close, int depth) throws Exception {
    Workspace workspace =
        workspace("ensures " + open.repeat(depth) + "size > 0" + close.repeat(depth) + ";")
            .compile();
    Contracts contracts = workspace.translate();

    ContractCompiler.compile(
        contracts, List.of(folder.resolve("classes")), false, folder.resolve("out"));

    assertThat(contracts.unchecked()).isEmpty();
    assertThat(folder.resolve("out/DeepContract.class")).exists();
  }

  @Test
  void hugeLiteralsAreLocatedErrors() throws IOException {
    for (String literal :
        List.of("9".repeat(100_000), "\"" + "x".repeat(100_000) + "\".length()")) {
      assertThatThrownBy(workspace("ensures n < " + literal + ";")::translate)
          .isInstanceOf(JmlException.class)
          .hasMessageContaining("Deep.java:4:")
          .hasMessageMatching("(?s).{1,1000}");
    }
  }

  private Workspace workspace(String spec) throws IOException {
    return new Workspace(folder).write("Deep.java", source("Deep", spec));
  }

  private static String source(String name, String spec) {
    return """
    import java.util.List;
    public class %s { private static class Node { int key; Node next; }
      private int size; private Node head;
      /*@ %s @*/
      int m(int n, int[] a, String s, List<Integer> list) { return 0; }
    }
    """
        .formatted(name, spec);
  }

  private static List<String> tokens(String text) {
    return TOKEN.matcher(text).results().map(MatchResult::group).toList();
  }

  private String mutate(String seed) {
    List<String> tokens = new ArrayList<>(tokens(seed));
    for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
      int at = random.nextInt(tokens.size());
      String word = vocabulary.get(random.nextInt(vocabulary.size()));
      switch (random.nextInt(6)) {
        case 0 -> tokens.remove(at);
        case 1 -> tokens.add(at, word);
        case 2 -> Collections.swap(tokens, at, random.nextInt(tokens.size()));
        case 3 -> tokens.set(at, word);
        default -> tokens.set(at, similar(tokens.get(at)));
      }
    }
    return String.join(" ", tokens);
  }

  /**
   * A name for a name and a symbol for a symbol, which more often gets as far as the translator.
   */
  private String similar(String token) {
    List<String> alike =
        vocabulary.stream()
            .filter(word -> word.matches("\\\\?\\w+") == token.matches("\\\\?\\w+"))
            .toList();
    return alike.get(random.nextInt(alike.size()));
  }
}
