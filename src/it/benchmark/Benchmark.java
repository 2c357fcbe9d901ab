import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Times the installed plugin: {@code java src/it/benchmark/Benchmark.java}, from the root of the
 * checkout. Each figure is the median of the report's {@code seconds} over three runs.
 */
public class Benchmark {
  private static final Path HOME = Path.of("src", "it", "benchmark");
  private static final Path WORK = HOME.resolve("target").resolve("project");
  private static final Path SOURCES = WORK.resolve("src/main/java");
  private static final int RUNS = 3;

  record Figure(long inputs, long candidates, double seconds) {}

  public static void main(String[] arguments) throws Exception {
    List<String> orders = prepare();
    System.out.println("| subject | scope | structures | re-run s | resumed s | 2 threads s |");
    for (String row : List.of("BreadthFirst 13", "Heap 9", "Recursive 9", "Layered 10", "Quantified 10")) {
      String[] cells = row.split(" ");
      Figure rerun = enumerate(cells[0], cells[1], RUNS, "-Dkorat.threads=1", "-Dkorat.jvmArgs=-Dkorat.rerun=true");
      Figure one = enumerate(cells[0], cells[1], RUNS, "-Dkorat.threads=1");
      Figure two = enumerate(cells[0], cells[1], RUNS, "-Dkorat.threads=2");
      if (rerun.inputs() != one.inputs() || one.inputs() != two.inputs()) {
        throw new AssertionError(row + " gave different counts: " + List.of(rerun, one, two));
      }
      System.out.printf(
          "| %s | %s | %,d | %.2f | %.2f | %.2f |%n",
          cells[0], cells[1], one.inputs(), rerun.seconds(), one.seconds(), two.seconds());
    }
    List<Double> times = new ArrayList<>();
    for (String order : orders) {
      times.add(enumerate(order, "9", 1, "-Dkorat.threads=1").seconds());
    }
    System.out.printf(
        "%d orders of four clauses, one run each: %.2f s to %.2f s%n",
        orders.size(), Collections.min(times), Collections.max(times));
    Figure check = median(RUNS, "korat:check", "-Dkorat.includes=SearchTree#remove", "-Dkorat.scope=8", "-Dkorat.threads=1");
    System.out.printf(
        "check of SearchTree.remove: %,d inputs in %.2f s, %,.0f a second%n",
        check.inputs(), check.seconds(), check.inputs() / check.seconds());
  }

  /** Copies the subjects, and returns the names of the copies of Clauses, one for each order. */
  private static List<String> prepare() throws IOException {
    Files.createDirectories(SOURCES.resolve("subjects"));
    Files.createDirectories(SOURCES.resolve("examples"));
    Files.writeString(WORK.resolve("pom.xml"), Files.readString(HOME.resolve("pom.xml")));
    Path tree = HOME.resolveSibling("examples").resolve("src/main/java/examples/SearchTree.java");
    Files.writeString(SOURCES.resolve("examples/SearchTree.java"), Files.readString(tree));
    try (Stream<Path> files = Files.list(HOME.resolve("src/main/java/subjects"))) {
      for (Path file : files.toList()) {
        Files.writeString(SOURCES.resolve("subjects").resolve(file.getFileName()), Files.readString(file));
      }
    }
    String source = Files.readString(SOURCES.resolve("subjects/Clauses.java"));
    List<String> clauses = source.lines().filter(line -> line.contains("//@ invariant")).toList();
    List<String> names = new ArrayList<>();
    for (List<String> order : orders(clauses)) {
      String name = "Clauses" + names.size();
      String copy = source.replace(String.join("\n", clauses), String.join("\n", order));
      Files.writeString(SOURCES.resolve("subjects/" + name + ".java"), copy.replace("class Clauses", "class " + name));
      names.add(name);
    }
    return names;
  }

  private static List<List<String>> orders(List<String> items) {
    if (items.isEmpty()) {
      return List.of(List.of());
    }
    List<List<String>> orders = new ArrayList<>();
    for (String first : items) {
      for (List<String> rest : orders(items.stream().filter(item -> !item.equals(first)).toList())) {
        orders.add(Stream.concat(Stream.of(first), rest.stream()).toList());
      }
    }
    return orders;
  }

  private static Figure enumerate(String subject, String scope, int runs, String... options) throws Exception {
    Stream<String> goal = Stream.of("korat:enumerate", "-Dkorat.class=" + subject, "-Dkorat.scope=" + scope);
    return median(runs, Stream.concat(goal, Stream.of(options)).toArray(String[]::new));
  }

  private static Figure median(int runs, String... arguments) throws Exception {
    List<Figure> figures = new ArrayList<>();
    for (int run = 0; run < runs; run++) {
      List<String> command = new ArrayList<>(List.of("mvn", "-B", "-q", "-f", WORK.toString()));
      if (arguments[0].equals("korat:check")) {
        command.add("clean"); // Or it would continue the last run.
      }
      command.addAll(List.of(arguments));
      if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
        throw new IOException("Failed: " + String.join(" ", command));
      }
      String report = Files.readString(WORK.resolve("target/korat/report.json"));
      figures.add(new Figure((long) number(report, "inputs"), (long) number(report, "candidates"), number(report, "seconds")));
    }
    figures.sort((a, b) -> Double.compare(a.seconds(), b.seconds()));
    return figures.get(runs / 2);
  }

  private static double number(String report, String member) {
    Matcher matcher = Pattern.compile("\"" + member + "\": ([\\d.E]+)").matcher(report);
    if (!matcher.find()) {
      throw new IllegalStateException("The report has no " + member);
    }
    return Double.parseDouble(matcher.group(1));
  }
}
