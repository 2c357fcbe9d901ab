package dev.korat.plugin.export;

import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.emit.SourceFolder;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What earlier exports have left in the test sources, as {@code generate} needs to know it. */
public final class Exported {
  private final Collection<TestFile> files;
  private final boolean supportIsIntact;

  /** Reads the tests and contracts in a source root, which need not exist. */
  public Exported(Path root, Charset encoding) throws IOException {
    files = TestFile.in(root, encoding, name -> name.contains("_Korat")).values();
    supportIsIntact =
        TestFile.in(root.resolve("dev/korat"), encoding, name -> true).values().stream()
            .allMatch(file -> !file.hasHeader() || file.isIntact());
  }

  /** A test class by its binary name, and the tests in it that will run. */
  public record Tests(String className, Set<String> names) {
    public boolean has(String test) {
      return names.contains(SourceFolder.ascii(test));
    }
  }

  /** Differs whenever an answer of this object could. */
  public String digest() {
    return supportIsIntact
        + Header.hash(
            files.stream().map(file -> file.path() + Header.hash(file.text())).toList().toString());
  }

  /** Whether any exported test was written with each option, so that an export keeps it. */
  public Draft.Choice choice() {
    return new Draft.Choice(anyHas(Header.SMALL), anyHas(Header.PIN));
  }

  /**
   * Whether the class was exported without a specification, given its name as {@link
   * SourceFolder#ascii} writes it. It then has targets only in the runs that name it.
   */
  public boolean isGeneral(String className) {
    return files.stream()
        .anyMatch(file ->
            file.field(Header.GENERAL).equals("true")
                && file.field(Header.TARGET).startsWith(className + "#"));
  }

  private boolean anyHas(String option) {
    return files.stream().anyMatch(file -> file.isIntact() && file.field(option).equals("true"));
  }

  /** Holds the exports against the source of each class's contract, by the name of that class. */
  public Comparison comparedWith(Map<String, String> contracts) {
    return new Comparison(contracts);
  }

  /** The exports, and the contracts as they are now. */
  public final class Comparison {
    private final List<String> stale = new ArrayList<>();
    private final Map<String, List<TestFile>> currentTests = new HashMap<>();

    private Comparison(Map<String, String> contracts) {
      List<TestFile> editedShared =
          files.stream()
              .filter(file -> !file.isTest() && file.hasHeader() && !file.isIntact())
              .toList();
      Map<String, String> sources = new HashMap<>();
      contracts.forEach((name, source) -> sources.put(SourceFolder.ascii(name), source));
      for (TestFile file : files) {
        if (!file.field(Header.CONTRACT).isEmpty()) {
          String source = sources.get(file.field(Header.CONTRACT));
          if (source == null && isGeneral(file.field(Header.CONTRACT))) {
            continue;
          }
          if (source == null
              || !JavaText.contractDigest(source).equals(file.field(Header.DIGEST))) {
            stale.add(warning(file));
          } else if (file.isIntact() && supportIsIntact) {
            // What has been edited may check less than the JML does.
            usersOf(file).stream()
                .filter(test -> test.isTest() && editedShared.stream().noneMatch(test::uses))
                .forEach(this::addCurrent);
          }
        }
      }
    }

    /** A warning for each exported contract that is no longer that of the JML. */
    public List<String> stale() {
      return List.copyOf(stale);
    }

    /** The classes that test a target against its current contract, under the given JUnit. */
    public List<Tests> testsOf(String target, Framework framework) {
      return currentTests.getOrDefault(SourceFolder.ascii(target), List.of()).stream()
          .filter(file -> file.field(Header.JUNIT).equals(framework.name()))
          .map(file -> new Tests(file.className(), JavaText.runningTests(file.text())))
          .toList();
    }

    private void addCurrent(TestFile test) {
      currentTests.computeIfAbsent(test.field(Header.TARGET), key -> new ArrayList<>()).add(test);
    }
  }

  private List<TestFile> usersOf(TestFile contract) {
    return files.stream().filter(file -> file.uses(contract)).toList();
  }

  private String warning(TestFile contract) {
    List<String> edited =
        files.stream()
            .filter(file -> !file.isIntact() && (file.equals(contract) || file.uses(contract)))
            .map(TestFile::path)
            .toList();
    return "The exported contract %s is stale: the JML of %s now translates differently, or is gone. Run 'mvn korat:export'.%s"
        .formatted(
            contract.path(),
            contract.field(Header.CONTRACT),
            edited.isEmpty()
                ? ""
                : " It will not touch what has been edited, which you must mend or delete: "
                    + String.join(", ", edited)
                    + ".");
  }
}
