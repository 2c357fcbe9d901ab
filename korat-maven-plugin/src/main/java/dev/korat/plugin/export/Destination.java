package dev.korat.plugin.export;

import dev.korat.plugin.emit.SourceFolder;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The test sources, brought up to date with a draft. Only intact exported files ever change. */
public final class Destination {
  private final SourceFolder folder;
  private final SortedMap<String, TestFile> present;
  private final SortedMap<String, String> leftAlone = new TreeMap<>();

  /**
   * What an export did. Paths are relative to the source root.
   *
   * @param leftAlone the files that it would have replaced or deleted, each with the reason
   */
  public record Changes(
      List<String> written, List<String> deleted, SortedMap<String, String> leftAlone) {}

  /** The classes folder is where the sources are compiled to. */
  public Destination(Path root, Path classes, Charset encoding) throws IOException {
    this.folder = new SourceFolder(root, classes, encoding);
    this.present = TestFile.in(root, encoding, name -> true);
  }

  /**
   * Writes a draft, once.
   *
   * @param sources the generated contracts and support code, by relative path
   * @param isGone whether the tests of a target that is not in the draft are to be deleted, given
   *     its key as {@link SourceFolder#ascii} writes it
   */
  public Changes update(Draft draft, Map<String, String> sources, Predicate<String> isGone)
      throws IOException {
    Set<String> blocked = blockedTargets(draft, isGone);
    SortedMap<String, TestFile> next = new TreeMap<>();
    for (TestFile file : present.values()) {
      boolean outdated = isOutdated(file, draft, isGone, blocked);
      if (!file.isIntact() || (file.isTest() && !outdated)) {
        next.put(file.path(), file);
        // An edited file that tests share is passed by, and would not show up as an obstacle.
        if (outdated || (file.hasHeader() && !file.isTest())) {
          leftAlone.put(file.path(), file.whyLeftAlone());
        }
      }
    }
    Sharing sharing = new Sharing(present, List.copyOf(next.values()));
    SortedMap<String, TestFile> shared = new TreeMap<>(present);
    for (TestFile wanted : new Renaming(sources, sharing).files(draft)) {
      TestFile obstacle = next.get(wanted.path());
      if (obstacle != null) {
        leftAlone.put(
            wanted.path(),
            obstacle.isIntact() ? "it has the tests of another target" : obstacle.whyLeftAlone());
      } else if (!blocked.contains(wanted.field(Header.TARGET))) {
        (wanted.isTest() ? next : shared).put(wanted.path(), wanted);
      }
    }
    shared.keySet().removeAll(next.keySet());
    shared.values().removeIf(TestFile::isTest);
    Set<TestFile> used = Sharing.used(next.values(), shared.values());
    used.forEach(file -> next.put(file.path(), file));
    return apply(next);
  }

  private static boolean isOutdated(
      TestFile file, Draft draft, Predicate<String> isGone, Set<String> blocked) {
    String target = file.field(Header.TARGET);
    return file.isTest()
        && !blocked.contains(target)
        && (draft.supersedes(file) || isGone.test(target));
  }

  /**
   * A target whose new tests cannot be written, as another's file is in the way, keeps its old
   * ones.
   */
  private Set<String> blockedTargets(Draft draft, Predicate<String> isGone) {
    Set<String> blocked = new HashSet<>();
    for (int known = -1; known < blocked.size(); ) {
      known = blocked.size();
      for (Draft.Part part : draft.parts()) {
        for (Draft.Tests tests : part.tests()) {
          String target = tests.fields().getOrDefault(Header.TARGET, "");
          TestFile there = present.get(tests.source().path());
          if (there != null
              && !there.field(Header.TARGET).equals(target)
              && !(there.isIntact() && isOutdated(there, draft, isGone, blocked))) {
            blocked.add(target);
          }
        }
      }
    }
    return blocked;
  }

  private Changes apply(SortedMap<String, TestFile> next) throws IOException {
    // First, or a file system that ignores case would delete a file that was just written.
    List<String> deleted = present.keySet().stream().filter(p -> !next.containsKey(p)).toList();
    folder.delete(deleted);
    List<String> written = new ArrayList<>();
    for (TestFile file : next.values()) {
      TestFile old = present.get(file.path());
      if (old == null && folder.has(file.path())) {
        leftAlone.put(file.path(), "a file of that name is in the way");
      } else if (old == null || !old.text().equals(file.text())) {
        folder.write(file.path(), file.text());
        written.add(file.path());
      }
    }
    return new Changes(written, deleted, leftAlone);
  }
}
