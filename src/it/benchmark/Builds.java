import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Times each goal of the installed plugin, and the Java API, on small and large modules: {@code java
 * src/it/benchmark/Builds.java [group...]}, from the root of the checkout. Memory needs Linux.
 */
public class Builds {
  private static final Path HOME = Path.of("src", "it", "benchmark");
  private static final Path MIXED = HOME.resolve("src/main/java/mixed");
  private static final Path WORK = HOME.resolve("target").resolve("builds");
  private static final Path SOURCES = WORK.resolve("src/main/java");
  private static final String GENERATE = "generate-test-sources";
  private static final Pattern GOAL = Pattern.compile("(?m)^(\\d+) \\[INFO\\] (?:--- (\\S+)|-{20,}$)");

  interface Group {
    void run() throws Exception;
  }

  public static void main(String[] arguments) throws Exception {
    List<Map.Entry<String, Group>> groups =
        List.of(
            Map.entry("small", Builds::small),
            Map.entry("goals", Builds::goals),
            Map.entry("plain", Builds::plain),
            Map.entry("tests", Builds::tests),
            Map.entry("large", () -> contracts(10)),
            Map.entry("huge", () -> contracts(100)));
    System.out.println("| build | targets | tests | Korat s | whole s | Maven MB | other JVM MB |");
    for (var group : groups) {
      if (arguments.length == 0 || List.of(arguments).contains(group.getKey())) {
        group.getValue().run();
      }
    }
  }

  private static void small() throws Exception {
    start();
    copy(HOME.resolveSibling("quickstart/src/main/java/com/example/SortedList.java"), "com.example");
    for (int run = 0; run < 3; run++) {
      build("quickstart", "clean", GENERATE);
    }
    for (Path file : mixed()) {
      start(file.getFileName().toString(), 1);
      build(file.getFileName().toString().replace(".java", ""), GENERATE);
    }
  }

  private static void goals() throws Exception {
    start("Ranking.java", 1);
    for (int scope : List.of(3, 8)) {
      String size = "-Dkorat.scope=" + scope;
      build("enumerate, scope " + scope, "korat:enumerate", "-Dkorat.class=Ranking", size);
    }
    for (int scope : List.of(3, 7)) {
      build("check, scope " + scope, "korat:check", "-Dkorat.includes=Ranking#add", "-Dkorat.scope=" + scope);
    }
    for (String shard : List.of("1/2", "2/2")) {
      build("shard " + shard, "korat:check", "-Dkorat.includes=Ranking#add", "-Dkorat.scope=7", "-Dkorat.shard=" + shard);
    }
    build("merge", "korat:merge");
    build("skeleton", "korat:skeleton", "-Dkorat.class=Ranking");
    start("Ranking.java", 1);
    write(WORK.resolve("src/test/java/mixed/StreamTest.java"), Files.readString(HOME.resolve("src/test/java/mixed/StreamTest.java")));
    build("compiling the next two", "test-compile", "-Dkorat.skip");
    for (int scope : List.of(3, 7)) {
      build("Structures, scope " + scope, "surefire:test", "-Dscope=" + scope);
    }
    start();
    copies(1);
    build("export, 100 contracts", "korat:export");
    build("export the small set", "korat:export", "-Dkorat.small");
  }

  private static void plain() throws Exception {
    start();
    List<Path> files = mixed();
    for (int i = 0; i < 5_000; i++) {
      Path file = files.get(i % files.size());
      String source = Files.readString(file).replaceAll("//@.*|(?s)/\\*@.*?@\\*/", "");
      String name = "plain" + i / files.size();
      write(SOURCES.resolve(name).resolve(file.getFileName()), source.replace("package mixed;", "package " + name + ";"));
    }
    build("5,000 files with no JML", GENERATE);
  }

  /** Each build is followed by the same one with its tests committed and the plugin removed. */
  private static void tests() throws Exception {
    start("Ranking.java", 2);
    verifyBothWays("scope 4", "-Dkorat.includes=Ranking#add", "-Dkorat.scope=4");
    start("Numbers.java", 5);
    verifyBothWays("default settings");
    start("Ranking.java", 3);
    verifyBothWays("scope 5", "-Dkorat.includes=Ranking#add", "-Dkorat.scope=5");
  }

  private static void verifyBothWays(String name, String... options) throws Exception {
    build("verify, " + name, Stream.concat(Stream.of("verify"), Stream.of(options)).toArray(String[]::new));
    build("again, unchanged", Stream.concat(Stream.of("verify"), Stream.of(options)).toArray(String[]::new));
    Files.createDirectories(WORK.resolve("src/test"));
    delete(WORK.resolve("src/test/java"));
    Files.move(WORK.resolve("target/generated-test-sources/korat"), WORK.resolve("src/test/java"));
    delete(WORK.resolve("target"));
    String pom = Files.readString(WORK.resolve("pom.xml"));
    write(WORK.resolve("pom.xml"), pom.replaceFirst("(?s)<plugin>\\s*<groupId>dev.korat.*?</plugin>", ""));
    build("committed, no plugin", "verify");
    build("again, unchanged", "verify");
  }

  private static void contracts(int copies) throws Exception {
    start();
    copies(copies);
    build(10 * copies + " classes", GENERATE);
    build("unchanged", GENERATE);
    Path wallet = SOURCES.resolve("mixed0/Wallet.java");
    write(wallet, Files.readString(wallet).replace("cents += amount; }", "cents = amount + cents; }"));
    build("one method edited", GENERATE);
  }

  private static List<Path> mixed() throws IOException {
    try (Stream<Path> files = Files.list(MIXED)) {
      return files.sorted().toList();
    }
  }

  private static void copies(int count) throws IOException {
    for (int i = 0; i < count; i++) {
      for (Path file : mixed()) {
        copy(file, "mixed" + i);
      }
    }
  }

  private static void copy(Path file, String packageName) throws IOException {
    String source = Files.readString(file).replaceFirst("package .*;", "package " + packageName + ";");
    write(SOURCES.resolve(packageName.replace('.', '/')).resolve(file.getFileName()), source);
  }

  private static void start(String subject, int copies) throws IOException {
    start();
    for (int i = 0; i < copies; i++) {
      copy(MIXED.resolve(subject), i == 0 ? "mixed" : "mixed" + i);
    }
  }

  private static void start() throws IOException {
    delete(WORK);
    write(WORK.resolve("pom.xml"), Files.readString(HOME.resolve("pom.xml")));
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  /** Runs Maven with a heap of 512 MB, and prints one row. */
  private static void build(String name, String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of("mvn", "-B", "-Dorg.slf4j.simpleLogger.showDateTime=true"));
    command.addAll(List.of(arguments));
    Path log = WORK.resolveSibling("build.log").toAbsolutePath();
    var builder = new ProcessBuilder(command).directory(WORK.toFile()).redirectErrorStream(true).redirectOutput(log.toFile());
    builder.environment().put("MAVEN_OPTS", "-Xmx512m");
    long start = System.nanoTime();
    Process maven = builder.start();
    long own = 0;
    long others = 0;
    while (!maven.waitFor(100, TimeUnit.MILLISECONDS)) {
      own = Math.max(own, peakOf(maven.toHandle()));
      others = maven.descendants().mapToLong(Builds::peakOf).reduce(others, Math::max);
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (maven.exitValue() != 0) {
      throw new IOException(name + " failed; see " + log);
    }
    Path file = WORK.resolve("target/korat/report.json");
    String report = Files.exists(file) ? Files.readString(file) : "";
    long[] tests = Pattern.compile("\"tests\": (\\d+)").matcher(report).results().mapToLong(m -> Long.parseLong(m.group(1))).toArray();
    System.out.printf(
        "| %s | %,d | %,d | %.1f | %.1f | %,d | %,d |%n",
        name, tests.length, Arrays.stream(tests).sum(), secondsInKorat(Files.readString(log)), seconds, own, others);
  }

  /** From each of Korat's goals to whatever Maven starts next, by the times in the log. */
  private static double secondsInKorat(String log) {
    long total = 0;
    long since = -1;
    for (Matcher line = GOAL.matcher(log); line.find(); ) {
      long now = Long.parseLong(line.group(1));
      total += since < 0 ? 0 : now - since;
      since = line.group(2) != null && line.group(2).startsWith("korat") ? now : -1;
    }
    return total / 1e3;
  }

  /** The most resident memory that a process has had, in MB; 0 if it has ended. */
  private static long peakOf(ProcessHandle process) {
    try {
      Matcher peak = Pattern.compile("VmHWM:\\s+(\\d+)").matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
      return peak.find() ? Long.parseLong(peak.group(1)) / 1024 : 0;
    } catch (IOException ended) {
      return 0;
    }
  }
}
