package dev.korat.plugin.emit;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Deals the tests of one target out to numbered classes.
 *
 * <p>Class n keeps the first tests that come to it, and passes the others on to 2n or 2n + 1 by a
 * bit of their hash. So a test that comes or goes moves at most one other on each level. Filling
 * the classes in turn would move one in every class, and cutting by hash alone would move half of
 * them whenever a class fills up.
 */
final class Places {
  /** Jupiter takes quadratic time to discover the methods of a class. */
  static final int TESTS_PER_CLASS = 250;

  private Places() {}

  /** The tests of each class, in their given order. Classes are numbered from 1. */
  static SortedMap<Long, List<NamedTest>> of(List<NamedTest> tests) {
    SortedMap<Long, List<NamedTest>> classes = new TreeMap<>();
    deal(tests, 1, 0, classes);
    return classes;
  }

  private static void deal(
      List<NamedTest> tests, long number, int level, Map<Long, List<NamedTest>> classes) {
    int kept = Math.min(tests.size(), TESTS_PER_CLASS);
    if (kept > 0) {
      classes.put(number, tests.subList(0, kept));
    }
    tests.stream()
        .skip(kept)
        .collect(Collectors.groupingBy(test -> (test.hash() >>> level) & 1))
        .forEach((bit, rest) -> deal(rest, 2 * number + bit, level + 1, classes));
  }
}
