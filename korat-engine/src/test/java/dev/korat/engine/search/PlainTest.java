package dev.korat.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.hook.Tracked;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class PlainTest {
  /** Stands for a class that the instrumenter has seen. */
  static class Pair implements Tracked {
    int first;
    int second;

    @Override
    public void korat$put(int field, int mark, long bits, @Nullable Object reference) {}

    @Override
    public int korat$identity() {
      return 0;
    }
  }

  static class Subclass extends Pair {}

  @Test
  void anObjectIsAllSlotsOnlyIfEachOfItsFieldsHasOne() throws NoSuchFieldException {
    ClassShape shape = new ClassShape(Pair.class);
    shape.with(Pair.class.getDeclaredField("first"), new Domain("first"));
    assertThat(Plain.isAllSlots(shape, new Pair())).isFalse();

    shape.with(Pair.class.getDeclaredField("second"), new Domain("second"));
    assertThat(Plain.isAllSlots(shape, new Pair())).isTrue();
    assertThat(Plain.isAllSlots(shape, new Subclass())).isFalse();
  }
}
