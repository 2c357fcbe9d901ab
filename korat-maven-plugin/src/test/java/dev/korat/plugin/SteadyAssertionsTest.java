package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Regression tests assert all that is steady and nothing else, whatever ran before them. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SteadyAssertionsTest {
  private static final Map<String, String> CLASSES =
      Map.of(
          "Registry",
          """
          public final class Registry {
            private static final Registry ONE = new Registry();
            private final Map<Integer, Integer> values = new TreeMap<>();
            private Registry() {}
            public static Registry get() { return ONE; }
            public void put(int key) { values.put(key, 1); }
            public int size() { return values.size(); }
          }
          """,
          "Counter",
          """
          public enum Counter {
            ONE;
            private int count;
            public int next() { return ++count; }
          }
          """,
          "Ticket",
          """
          public class Ticket {
            private static final Random SERIALS = new Random(42);
            private static int next = 1;
            private final int id = next++;
            private final int serial = SERIALS.nextInt();
            public int id() { return id; }
            public int serial() { return serial; }
          }
          """,
          "Cache",
          """
          public class Cache {
            private static final Deque<Integer> FREE = new ArrayDeque<>(Arrays.asList(1, 2));
            private static final int[] LAST = new int[99];
            private static final int[] SQUARES = new int[99];
            private static Map<Integer, Integer> values = new HashMap<>();
            static { Arrays.setAll(SQUARES, i -> i * i); }
            public static int take() { return LAST[7] += FREE.pop(); }
            public static boolean has(int key) { return values.containsKey(key); }
            private static final java.util.concurrent.Semaphore PERMITS = new java.util.concurrent.Semaphore(2);
            public static boolean enter() { return PERMITS.tryAcquire(); }
            public static int permits() { return PERMITS.availablePermits(); }
            public static void close() { values = null; }
            public static String square() { return new StringBuilder().append(SQUARES[3]).append('!').toString(); }
          }
          """,
          "Order",
          """
          public class Order {
            private final UUID id;
            private final int year = Year.now().getValue();
            private int total;
            public Order() { this(UUID.randomUUID()); }
            private Order(UUID id) { this.id = id; }
            public void add(boolean two) { total += two ? 2 : 1; }
            public int total() { return total; }
            public int year() { return year; }
            public boolean isOld() { return year < 2000; }
            public List<Integer> years() { return Collections.singletonList(year); }
          }
          """,
          "Machine",
          """
          public class Machine {
            public static String home() { return System.getProperty("user.home"); }
            public static boolean isSet() { return System.getenv("NO_SUCH_NAME") != null; }
            public static int workers() { return Runtime.getRuntime().availableProcessors(); }
            public static String thread() { return Thread.currentThread().getName(); }
            public static boolean summer() { return TimeZone.getDefault().useDaylightTime(); }
            public static boolean rare() { return Math.random() < 1e-9; }
            public static int year() {
              java.util.function.Supplier<Year> now = Year::now;
              return now.get().getValue();
            }
            public static String digits() { return String.format("%d", 12); }
            public static void same(String text) { if (text == "a") { text.length(); } }
            public static String capital() { return "i".toUpperCase(); }
          }
          """,
          "Tag",
          """
          public class Tag {
            private static class None { static final Tag TAG = new Tag(); }
            private static int next;
            private final int id = next++;
            public static int second() { return None.TAG == null ? 0 : new Tag().id; }
          }
          """,
          "Mode",
          """
          public class Mode {
            private static final int LEVEL = System.getenv("NO_SUCH_NAME") == null ? 1 : 2;
            public static int plus(boolean one) { return LEVEL + (one ? 1 : 0); }
          }
          """,
          "Views",
          """
          public class Views {
            public static OptionalInt some() { return OptionalInt.of(3); }
            public static Map.Entry<String, List<Integer>> entry() { return new AbstractMap.SimpleEntry<>("a", Arrays.asList(1)); }
            public static Iterator<Integer> iterator() { return new ArrayDeque<Integer>().iterator(); }
          }
          """);

  private Workspace module;
  private Report report;
  private Map<String, String> generated;

  @BeforeAll
  void generate(@TempDir Path folder) throws Exception {
    module = new Workspace(folder);
    for (Map.Entry<String, String> each : CLASSES.entrySet()) {
      module.add(
          each.getKey() + ".java", "import java.time.*; import java.util.*;\n" + each.getValue());
    }
    List<String> includes = List.copyOf(CLASSES.keySet());
    Limits few = new Limits(null, 20, 400L);
    report =
        module.generate(new Settings(includes, List.of(), few, List.of(), 2, false, List.of()));
    generated = module.generated();
  }

  @Test
  void theTestsPassAlsoAfterOtherCodeHasChangedTheStaticState() throws Exception {
    assertThat(module.runTests().failures()).isEmpty();

    ClassLoader loader = TestRun.loader(module.project().classes(), module.project().testClasses());
    Object registry = loader.loadClass("Registry").getMethod("get").invoke(null);
    registry.getClass().getMethod("put", int.class).invoke(registry, 77);
    Class<?> counter = loader.loadClass("Counter");
    counter.getMethod("next").invoke(counter.getField("ONE").get(null));
    loader.loadClass("Ticket").getConstructor().newInstance();
    loader.loadClass("Cache").getMethod("take").invoke(null);
    loader.loadClass("Cache").getMethod("close").invoke(null);

    assertThat(TestRun.of(module.project().testClasses(), loader).failures()).isEmpty();
    assertThat(registry.getClass().getMethod("size").invoke(registry)).isEqualTo(1);
    assertThat(counter.getMethod("next").invoke(counter.getField("ONE").get(null))).isEqualTo(2);
  }

  @Test
  void aTestSetsTheStaticStateThatItReliesOn() {
    assertThat(tests("Registry_size"))
        .contains(
            "statics.fill(Registry.class, \"ONE.values\");",
            "statics.keep(Registry.class);",
            "assertEquals(1, ");
    assertThat(tests("Counter_next"))
        .contains(
            "statics.set(Counter.class, \"ONE.count\", 0);",
            "statics.keep(Counter.class);",
            "assertEquals(1, ");
    assertThat(tests("Ticket_id"))
        .contains("statics.set(Ticket.class, \"next\", 1);", "assertEquals(1, ", "Ticket{id=1}");
    assertThat(tests("Cache_take")).contains("\"FREE\", 1, 2);", "assertEquals(1, ");
    assertThat(tests("Cache_square")).contains("\"9!\"").doesNotContain("statics.fill");
  }

  @Test
  void fieldsThatVaryLeaveTheOtherValuesPinned() {
    assertThat(tests("Order_total"))
        .contains(
            "assertEquals(0, OrderContract.total(",
            "Describe.without(\"Order.id, Order.year\")",
            "Order{total=0}");
    assertThat(tests("Order_add")).contains("Order{total=2}");
    assertThat(tests("Order_year")).contains("    OrderContract.year(", "Order{total=0}");
    assertThat(tests("Ticket_serial")).contains("    TicketContract.serial(");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Machine_home",
        "Machine_isSet",
        "Machine_workers",
        "Machine_thread",
        "Machine_summer",
        "Machine_rare",
        "Machine_year",
        "Machine_digits",
        "Machine_capital",
        "Machine_same",
        "Mode_plus",
        "Tag_second",
        "Order_isOld",
        "Order_years",
        "Cache_permits",
        "Cache_close"
      })
  void aTargetWithNothingSteadyHasNoAssertionAndSaysWhy(String name) {
    assertThat(tests(name)).doesNotContain("assert");
    assertThat(target(name).notes()).anyMatch(note -> note.contains("assert no value, because"));
  }

  @Test
  void resultsOfTheJdkArePinnedByContentsAndNeverByAnInternalName() {
    assertThat(tests("Views_some")).contains("\"OptionalInt[3]\"");
    assertThat(tests("Views_entry")).contains("\"\\\"a\\\"=[1]\"");
    assertThat(tests("Views_iterator")).contains("assertNotNull(").doesNotContain("assertEquals");
  }

  @Test
  void staticStateThatIsNotVariedIsDisclosed() {
    assertThat(target("Cache_has").exhaustive()).isFalse();
    assertThat(target("Cache_has").notes())
        .containsExactly("calls change Cache.values, which is static state and is not varied");
    assertThat(target("Counter_next").exhaustive()).isFalse();
    assertThat(target("Cache_square").exhaustive()).isTrue();
  }

  private String tests(String name) {
    return Objects.requireNonNull(generated.get(name + "_KoratTest.java"));
  }

  private TargetReport target(String name) {
    return report.targets().stream()
        .filter(target -> target.name().startsWith(name.replace('_', '.') + "("))
        .findFirst()
        .orElseThrow();
  }
}
