package dev.korat.engine.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.Bench;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A search is split only if each part is sure to read the slots in the same order. */
class HashOrderTest {

  static boolean onlyAsks(Object item) {
    Set<Object> seen = new HashSet<>();
    return seen.add(item) && seen.contains(item);
  }

  static boolean walksASet(Object item) {
    Set<Object> seen = new HashSet<>();
    seen.add(item);
    return seen.iterator().hasNext();
  }

  static boolean copiesKeys(Object item) {
    IdentityHashMap<Object, Object> seen = new IdentityHashMap<>();
    seen.put(item, item);
    return new ArrayList<>(seen.keySet()).size() == 1;
  }

  static boolean walksALinkedSet(Object item) {
    Set<Object> seen = new LinkedHashSet<>();
    seen.add(item);
    return seen.iterator().hasNext();
  }

  @ParameterizedTest
  @CsvSource({"onlyAsks, false", "walksASet, true", "copiesKeys, true", "walksALinkedSet, false"})
  void seesWhereHashesDecideTheOrder(String method, boolean expected) {
    MethodId id =
        new MethodId(getClass().getName().replace('.', '/'), method, "(Ljava/lang/Object;)Z");
    Usage usage = new ModuleCode(Bench.CLASSES).usage(List.of(id), other -> false);
    assertThat(usage.mayReadInHashOrder()).isEqualTo(expected);
  }
}
