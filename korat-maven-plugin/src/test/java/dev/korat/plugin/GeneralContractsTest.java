package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is found in classes with no specification, and what is left in peace. */
class GeneralContractsTest {
  private static final String HASHES = "equal objects have equal hash codes";
  private static final String NULLS = "no NullPointerException without a null argument";

  @TempDir Path folder;
  private Workspace module;

  @BeforeEach
  void create() {
    module = new Workspace(folder, "25", List.of());
  }

  @Test
  void theSmallestScopeHasThreeDistinctObjects() throws Exception {
    add(
        "User",
        """
        private String id = "", mail = "";
        public void id(String s) { id = s; }
        public void mail(String s) { mail = s; }
        public boolean equals(Object o) { return o instanceof User u && (id.equals(u.id) || mail.equals(u.mail)); }
        public int hashCode() { return 0; }
        """);

    Report report = generate(new Limits(1, null, null), "User#equals");

    assertThat(faults(report)).containsExactly("User.equals(Object): equals is transitive");
    assertThat(module.console())
        .contains("VIOLATED: general contract (equals is transitive) at User.java:");
  }

  @Test
  void aPassSaysSoWhereTheObjectsAreFewerThanTheInputs() throws Exception {
    add(
        "Pile",
        """
        private final List<Integer> items = new ArrayList<>();
        public void push(int n) { items.add(n); }
        //@ ensures \\result >= 0;
        public int both(Pile other) { return items.size() + other.items.size(); }
        """);

    TargetReport both = generate(new Limits(1, null, null), "Pile#both").targets().get(0);

    assertThat(Objects.requireNonNull(both.hypothesis()).covered())
        .contains("up to 1 Pile objects");
  }

  @Test
  void equalObjectsThatWereMadeInDifferentWaysAreCompared() throws Exception {
    add(
        "Props",
        """
        private final Map<String, String> map = new LinkedHashMap<>();
        public void put(String key, String value) { map.put(key, value); }
        public boolean equals(Object o) { return o instanceof Props p && map.equals(p.map); }
        public int hashCode() { return map.toString().hashCode(); }
        """);
    add(
        "Grow",
        """
        private int[] a = new int[16];
        private int n;
        public void push(int x) { a = n < a.length ? a : Arrays.copyOf(a, 2 * n); a[n++] = x; }
        public void pop() { a[n - 1] = 0; n--; }
        public boolean equals(Object o) { return o instanceof Grow g && Arrays.equals(a, 0, n, g.a, 0, g.n); }
        public int hashCode() { return Arrays.hashCode(a); }
        """);

    assertThat(faults(generate("Props#equals", "Grow#equals")))
        .containsExactlyInAnyOrder(
            "Props.equals(Object): " + HASHES, "Grow.equals(Object): " + HASHES);
    assertThat(module.runTests().failures()).hasSize(2);
  }

  @Test
  void stringsAreComparedWithTheirLookalikes() throws Exception {
    add(
        "Email",
        """
        private final String s;
        public Email(String s) { if (s.indexOf('@') < 1) throw new IllegalArgumentException(); this.s = s; }
        public boolean equals(Object o) { return o instanceof Email e && s.equalsIgnoreCase(e.s); }
        public int hashCode() { return s.hashCode(); }
        """);
    module.add(
        "a/Label.java",
        """
        package a;
        public record Label(String s) implements Comparable<Label> {
          public int compareTo(Label o) {
            return isNumber() && o.isNumber() ? Double.valueOf(s).compareTo(Double.valueOf(o.s)) : s.compareTo(o.s);
          }
          private boolean isNumber() { return !s.isEmpty() && s.chars().allMatch(Character::isDigit); }
        }
        """);

    assertThat(faults(generate("Email#equals", "Label#compareTo")))
        .contains("Email.equals(Object): " + HASHES)
        .anyMatch(fault -> fault.startsWith("Label.compareTo(Label)"));
  }

  @Test
  void regressionTestsTellArgumentsAndFieldsApart() throws Exception {
    String postal =
        """
        private final String street, city, zip;
        private final int number, floor;
        public Postal(String street, int number, int floor, String city, String zip) {
          this.street = street; this.number = number; this.floor = floor; this.city = city; this.zip = zip;
        }
        public String city() { return city; }
        public Postal(int number) { this("", number, 0, "", ""); }
        public boolean equals(Object o) {
          return o instanceof Postal p && street.equals(p.street) && city.equals(p.city) && zip.equals(p.zip)
              && number == p.number && floor == p.floor;
        }
        public int hashCode() { return 0; }
        """;
    add("Postal", postal);

    Report report = generate("Postal");

    assertThat(faults(report)).isEmpty();
    assertThat(report.targets().stream().mapToInt(TargetReport::tests).sum()).isLessThan(200);
    assertThat(module.runTests().failures()).isEmpty();
    for (String changed :
        List.of(
            postal.replace("return city", "return zip"),
            postal.replace("&& floor == p.floor", ""))) {
      add("Postal", changed);
      assertThat(module.compile().runTests().failures()).isNotEmpty();
    }
  }

  @Test
  void onlyAnAccidentalNullPointerExceptionIsAFault() throws Exception {
    add(
        "Mail",
        """
        public static class Draft {
          private String to;
          public void to(String address) { to = address; }
          public void require() { Objects.requireNonNull(to, "to is required"); }
          public String requireQuietly() { return Objects.requireNonNull(to); }
          public void refuse() { if (to == null) throw new NullPointerException("Cannot send yet"); }
          public void refuseQuietly() { if (to == null) throw new NullPointerException(); }
          public int use() { return to.length(); }
          public List<String> passOn() { return List.of(to); }
        }
        """);

    assertThat(faults(generate("a.Mail.Draft")))
        .containsExactlyInAnyOrder("Mail.Draft.use(): " + NULLS, "Mail.Draft.passOn(): " + NULLS);
    assertThat(module.runTests().failures().values())
        .hasSize(2)
        .anyMatch(message -> message.contains("Mail.Draft.use() broke a general contract"));
  }

  @Test
  void noObjectIsMadeToContainItselfButItsOwnCyclesCount() throws Exception {
    String tree =
        """
        private final List<Tree> children = new ArrayList<>();
        private Tree parent;
        public void add(Tree child) { children.add(child); child.parent = this; }
        public String toString() { return "" + children; }
        """;
    add("Tree", tree);
    add(
        "Family",
        tree.replace("Tree", "Family").replace("\"\" + children", "parent + \"\" + children"));

    assertThat(faults(generate(new Limits(1, null, null), "Tree#toString", "Family#toString")))
        .containsExactly("Family.toString(): toString does not throw");
  }

  @Test
  void aMethodThatBlocksIsUntestedAndNotViolated() throws Exception {
    add(
        "Gate",
        """
        private final Queue<Integer> seen = new ArrayDeque<>();
        public int size() { return seen.size(); }
        public synchronized void pass() throws InterruptedException { wait(); }
        """);

    Report report = generate("Gate");

    assertThat(faults(report)).isEmpty();
    assertThat(module.console()).contains("Gate.pass() is untested: it blocks");
  }

  private void add(String name, String members) throws Exception {
    module.add(
        "a/" + name + ".java",
        "package a;\nimport java.util.*;\npublic class " + name + " {\n" + members + "}\n");
  }

  private Report generate(String... includes) throws Exception {
    return generate(new Limits(null, null, 20_000L), includes);
  }

  private Report generate(Limits limits, String... includes) throws Exception {
    return module.generate(
        new Settings(List.of(includes), List.of(), limits, List.of(), 1, false, List.of()));
  }

  private static List<String> faults(Report report) {
    return report.targets().stream()
        .flatMap(target ->
            target.violations().stream().map(found -> target.name() + ": " + found.clause()))
        .toList();
  }
}
