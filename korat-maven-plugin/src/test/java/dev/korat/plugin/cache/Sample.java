package dev.korat.plugin.cache;

import static java.util.Map.entry;

import dev.korat.plugin.Workspace;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.codehaus.plexus.util.FileUtils;

/** A small module whose parts reach each other in every way, with a few variants of each part. */
final class Sample {
  /**
   * Each name stands in the sources as {@code <name>}. The first variant is the one to start with.
   */
  static final Map<String, List<String>> VARIANTS =
      new TreeMap<>(
          Map.ofEntries(
              entry("header", List.of("", "\n\n", "// A comment.\n")),
              entry("limit", List.of("2", "3", "40")),
              entry("twice", List.of("n + n", "2 * n", "n == 1 ? 3 : n + n")),
              entry("local", List.of("result", "renamed")),
              entry("post", List.of("\\result == 2 * n", "\\result % 2 == 0", "\\result > n")),
              entry("extraClause", List.of("", "ensures n != 99;")),
              entry(
                  "lambda", List.of("n", "((java.util.function.IntSupplier) () -> n).getAsInt()")),
              entry("negate", List.of("!flag", "flag ? false : true", "flag")),
              entry("inherited", List.of("\\result >= 0", "\\result > 0", "\\result < 4")),
              entry("override", List.of("", "@Override public int corners() { return 5; }")),
              entry(
                  "triangle",
                  List.of(
                      "",
                      "class Triangle implements Shape { public int corners() { return 3; } }")),
              entry("clear", List.of("label = \"\";", "label = null;")),
              entry("colours", List.of("RED", "RED, GREEN")),
              entry("table", List.of("1, 2", "1, 7", "0, 2")),
              entry("resource", List.of("a", "b"))));

  private static final Map<String, String> SOURCES =
      Map.of(
          "Numbers.java",
          """
          <header>class Numbers {
            static final int LIMIT = <limit>;
            static int twice(int n) { int <local> = <twice>; return <local>; }
            static int same(int n) { return <lambda>; }
            static boolean apply(boolean flag) {
              java.util.function.BooleanSupplier not = () -> <negate>;
              return not.getAsBoolean();
            }
          }
          """,
          "Client.java",
          """
          <header>class Client {
            //@ requires 0 <= n && n < 50;
            //@ ensures <post>; <extraClause>
            static int doubled(int n) { return Numbers.twice(n); }

            //@ ensures \\result <= Numbers.LIMIT;
            static int capped(int n) { return Math.min(Numbers.same(n), Numbers.LIMIT); }

            //@ ensures \\result != flag;
            static boolean not(boolean flag) { return Numbers.apply(flag); }
          }
          """,
          "Shape.java",
          """
          interface Shape {
            //@ ensures <inherited>;
            int corners();
          }
          class Circle implements Shape { public int corners() { return 0; } }
          class Oval extends Circle { <override> }
          """,
          "Triangle.java",
          "<triangle>",
          "Box.java",
          """
          class Box {
            String label = "";
            void clear() { <clear> }
          }
          enum Colour { <colours> }
          class Table { static final int[] CELLS = {<table>}; }
          """,
          "Uses.java",
          """
          class Uses {
            //@ ensures \\result < 5;
            static int count(Shape shape) { return shape.corners(); }

            //@ ensures \\result >= 0;
            static int length(Box box) { return box.label.length(); }



            //@ ensures \\result > 0;
            static int cell(boolean first) { return Table.CELLS[first ? 0 : 1]; }

            //@ ensures \\result == 'a';
            static int letter() throws java.io.IOException {
              try (java.io.InputStream in = Uses.class.getResourceAsStream("/letter.txt")) { return in.read(); }
            }
          }
          class Paint {
            //@ ensures \\result == 0;
            static int rank(Colour colour) { return colour.ordinal(); }
          }
          """);

  static final Settings SETTINGS =
      new Settings(
          List.of(),
          List.of(),
          new Limits(null, 6, 60L),
          List.of(),
          1,
          false,
          List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));

  private Sample() {}

  /** Writes the module, with the given variants in the place of the first ones, and builds it. */
  static void build(Workspace module, Map<String, String> chosen) throws Exception {
    for (Map.Entry<String, String> source : SOURCES.entrySet()) {
      module.add(source.getKey(), fill(source.getValue(), chosen));
    }
    Path classes = module.project().classes();
    FileUtils.deleteDirectory(classes.toFile());
    Files.writeString(
        Files.createDirectories(classes).resolve("letter.txt"), fill("<resource>", chosen));
    module.generate(SETTINGS);
  }

  private static String fill(String text, Map<String, String> chosen) {
    return Pattern.compile("<(\\w+)>")
        .matcher(text)
        .replaceAll(name ->
            Matcher.quoteReplacement(
                chosen.getOrDefault(name.group(1), VARIANTS.get(name.group(1)).get(0))));
  }

  /** The generated sources, and the report without its times. */
  static Map<String, String> outputs(Workspace module) throws IOException {
    Map<String, String> outputs = module.generated();
    outputs.put(
        "report", Files.readString(module.project().report()).replaceAll("\"seconds\".*", ""));
    return outputs;
  }
}
