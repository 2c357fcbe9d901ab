package dev.korat.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class OldStateTest {
  /** A worker loads these classes thousands of times. */
  @Test
  void leavesNothingInTheJdkThatHoldsOnToItsLoader() throws Exception {
    WeakReference<ClassLoader> loader = useInALoaderOfItsOwn();
    for (int i = 0; i < 20 && loader.get() != null; i++) {
      System.gc();
    }
    assertThat(loader.get()).isNull();
  }

  private static WeakReference<ClassLoader> useInALoaderOfItsOwn() throws Exception {
    URL[] classes = {OldState.class.getProtectionDomain().getCodeSource().getLocation()};
    try (URLClassLoader loader = new URLClassLoader(classes, null)) {
      Object roots = new Object[] {"text", new int[1], new ArrayList<>(List.of(1))};
      loader
          .loadClass(OldState.class.getName())
          .getMethod("reachable", Object[].class)
          .invoke(null, roots);
      return new WeakReference<>(loader);
    }
  }

  static final class Key {
    int id;

    @Override
    public boolean equals(Object other) {
      return other instanceof Key key && key.id == id;
    }

    @Override
    public int hashCode() {
      return id;
    }
  }

  @Test
  void swapsAnyMixOfChangesBackAndForth() {
    Random random = new Random(3);
    for (int run = 0; run < 200; run++) {
      Key key = new Key();
      double[] cells = new double[2];
      List<Object> list = new ArrayList<>(List.of(key, cells));
      Deque<Integer> deque = new ArrayDeque<>(List.of(1, 2));
      Map<Integer, Object> map = new TreeMap<>(Map.of(0, deque));
      BitSet bits = new BitSet();
      ByteBuffer buffer = ByteBuffer.allocate(8);
      Object[] roots = {
        Collections.unmodifiableList(list), list, key, cells, map, deque, bits, buffer
      };
      List<Runnable> changes =
          List.of(
              () -> key.id++,
              () -> cells[1] = Double.NaN,
              () -> list.add(map),
              () -> Collections.reverse(list),
              deque::poll,
              map::clear,
              () -> bits.flip(70),
              () -> buffer.put((byte) 1));
      String before = Describe.value(roots);
      OldState old = new OldState(new String[0], roots);
      random.ints(4, 0, changes.size()).forEach(i -> changes.get(i).run());
      String after = Describe.value(roots);

      old.enter();
      assertThat(Describe.value(roots)).isEqualTo(before);
      old.leave();
      assertThat(Describe.value(roots)).isEqualTo(after);
    }
  }

  @Test
  void findsAKeyByItsOldHash() {
    Key key = new Key();
    Set<Key> set = new HashSet<>(Set.of(key));
    OldState old = new OldState(new String[0], new Object[] {set});
    set.clear();
    key.id = 5;

    old.enter();

    assertThat(set.contains(new Key())).isTrue();
    assertThat(set.iterator().next()).isSameAs(key);
  }

  @Test
  void knowsWhatExisted() {
    Key held = new Key();
    OldState old =
        new OldState(new String[0], new Object[] {Map.of("k", Optional.of(new Key[] {held}))});

    assertThat(old.existed(held)).isTrue();
    assertThat(old.existed(new Key())).isFalse();
  }
}
