package dev.korat.plugin.export;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Finds a place for the files that tests share: contracts, factories and support code. Where the
 * old version cannot be replaced, since it was edited or a test that stays would break, the new one
 * gets a number. The old one goes when its last user does.
 */
final class Sharing {
  private static final int MOST_VERSIONS = 20;

  private final Map<String, TestFile> present;
  private final Collection<TestFile> staying;
  private final Set<TestFile> needed;
  private final Set<String> claimed = new HashSet<>();

  /** Takes all files by path, and those that stay as they are whatever happens to the others. */
  Sharing(Map<String, TestFile> present, Collection<TestFile> staying) {
    this.present = present;
    this.staying = staying;
    this.needed =
        used(staying, present.values().stream().filter(f -> f.isIntact() && !f.isTest()).toList());
  }

  /** The candidates that some users need, directly or through each other. */
  static Set<TestFile> used(Collection<TestFile> users, Collection<TestFile> candidates) {
    Set<TestFile> used = new HashSet<>();
    List<TestFile> open = new ArrayList<>(candidates);
    Deque<TestFile> queue = new ArrayDeque<>(users);
    while (!queue.isEmpty() && !open.isEmpty()) {
      List<TestFile> found = open.stream().filter(queue.remove()::uses).toList();
      open.removeAll(found);
      used.addAll(found);
      queue.addAll(found);
    }
    return used;
  }

  /** The number of the version of the support package to use, from 1. */
  int support(IntFunction<List<TestFile>> version) {
    return IntStream.iterate(1, n -> n + 1)
        .filter(n -> version.apply(n).stream().allMatch(this::fitsInSupport))
        .findFirst()
        .orElseThrow();
  }

  /** The contract to use: one of the versions, or a file that is there and as good. */
  TestFile contract(IntFunction<TestFile> version) {
    return choose(
        version,
        (old, wanted) -> {
          if (old.field(Header.DIGEST).equals(wanted.field(Header.DIGEST))) {
            return Optional.of(old.isIntact() ? wanted : old);
          }
          // Its author would want an edited test to follow the JML, as long as it compiles. The
          // inputs of a test that export has passed over may not be valid under the new contract.
          return replace(old, wanted, user -> !user.isIntact() && serves(old, wanted, user));
        });
  }

  /** The same for a class of factories. */
  TestFile inputs(IntFunction<TestFile> version) {
    return choose(
        version,
        (old, wanted) -> {
          boolean hasAll =
              JavaText.factories(old.text()).containsAll(JavaText.factories(wanted.text()));
          return replace(old, wanted, user -> serves(old, wanted, user))
              .or(() ->
                  Optional.of(old).filter(f -> f.beganAs(wanted) || (f.isIntact() && hasAll)));
        });
  }

  private interface Rule {
    /** Which of two files of one path to go on with, if either. */
    Optional<TestFile> between(TestFile old, TestFile wanted);
  }

  /** A name that is in use wins over a free one, as a new name changes every test. */
  private TestFile choose(IntFunction<TestFile> version, Rule rule) {
    TestFile free = null;
    for (int n = 1; free == null || n <= MOST_VERSIONS; n++) {
      TestFile wanted = version.apply(n);
      TestFile old = present.get(wanted.path());
      if (claimed.contains(wanted.path().toLowerCase(Locale.ROOT))) {
        continue;
      }
      Optional<TestFile> chosen = old == null ? Optional.empty() : rule.between(old, wanted);
      if (chosen.isPresent()) {
        return claim(chosen.get());
      }
      free = free == null && old == null ? wanted : free;
    }
    return claim(free);
  }

  private TestFile claim(TestFile file) {
    claimed.add(file.path().toLowerCase(Locale.ROOT));
    return file;
  }

  private boolean fitsInSupport(TestFile wanted) {
    TestFile old = present.get(wanted.path());
    return old == null || old.beganAs(wanted) || (old.isIntact() && !needed.contains(old));
  }

  private Optional<TestFile> replace(TestFile old, TestFile wanted, Predicate<TestFile> survives) {
    boolean safe =
        old.isIntact() && staying.stream().filter(user -> user.uses(old)).allMatch(survives);
    return safe ? Optional.of(wanted) : Optional.empty();
  }

  /** Whether the new version still has each method of the old one that a user names. */
  private static boolean serves(TestFile old, TestFile wanted, TestFile user) {
    Map<String, String> offered = JavaText.signatures(wanted.text());
    return JavaText.signatures(old.text()).entrySet().stream()
        .filter(method -> user.words().contains(method.getKey()))
        .allMatch(method -> method.getValue().equals(offered.get(method.getKey())));
  }
}
