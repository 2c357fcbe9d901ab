package dev.korat.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class BuildTest {
  static class Base {
    private final int size;
    int hidden;

    Base() {
      size = 7;
    }

    int size() {
      return size;
    }
  }

  @SuppressWarnings({"HidingField", "UnusedMethod"})
  static final class Derived extends Base {
    static int counter = 3;
    int hidden;

    private Derived(String message) throws IOException {
      throw new IOException(message);
    }

    private static long twice(long value) {
      return 2 * value;
    }
  }

  @Test
  void allocatesWithoutAConstructorAndSetsInheritedFinalFields() {
    Derived object = Build.allocate(Derived.class);
    assertThat(object.size()).isZero();

    Build.set(object, "size", 4);
    assertThat(object.size()).isEqualTo(4);
  }

  @Test
  void tellsAHiddenFieldFromTheOneThatHidesIt() {
    Derived object = Build.allocate(Derived.class);
    Build.set(object, "hidden", 1);
    Build.set(object, Base.class, "hidden", 2);

    assertThat(object.hidden).isEqualTo(1);
    assertThat(((Base) object).hidden).isEqualTo(2);
  }

  @Test
  void saysThatATestIsStaleWhenItsFieldIsGone() {
    assertThatThrownBy(() -> Build.set(new Base(), "gone", 1))
        .hasMessageContaining("generate or export it again")
        .hasMessageContaining("Base.gone");
  }

  @Test
  void makesArraysOfTheirRealType() {
    Base cell = new Base();
    assertThat(Build.arrayOf(Build.type(Base.class.getName()), cell, null))
        .isInstanceOf(Base[].class)
        .containsExactly(cell, null);
  }

  @Test
  void callsPrivateMembersAndPassesOnWhatTheyThrow() {
    assertThat(Build.call(Derived.class, "twice", "(J)J", null, 4L)).isEqualTo(8L);
    assertThatThrownBy(() -> Build.construct(Derived.class, "(Ljava/lang/String;)V", "no"))
        .isInstanceOf(IOException.class)
        .hasMessage("no");
  }

  @Test
  void restoresAStaticThatWasSetTwice() {
    Build.Statics statics = new Build.Statics();
    statics.set(Derived.class, "counter", 4);
    statics.set(Derived.class, "counter", 5);
    assertThat(Derived.counter).isEqualTo(5);

    statics.restore();
    assertThat(Derived.counter).isEqualTo(3);
  }

  static final class Dice {
    static final Random SEEDED = new Random(0);
    static final List<Random> HELD = List.of(new Random(-123_456_789));
    static final Random USED = new Random(42);
    static final Random ARBITRARY = new Random(0x9E3779B97F4A7C15L);

    static {
      USED.nextBytes(new byte[400]);
      USED.nextGaussian();
    }

    static List<Number> roll() {
      return List.of(SEEDED.nextInt(), HELD.get(0).nextLong(), USED.nextGaussian());
    }
  }

  @Test
  void rewindsStaticGeneratorsThatHaveAWrittenSeed() {
    Build.Statics statics = new Build.Statics();
    statics.keep(Dice.class);
    List<Number> first = Dice.roll();
    assertThat(first.get(0)).isEqualTo(new Random(0).nextInt());

    for (int run = 0; run < 2; run++) {
      statics.restore();
      assertThat(Dice.roll()).isEqualTo(first);
    }
    statics.restore();
  }

  @Test
  void letsAGeneratorWithAnArbitrarySeedDrawOn() {
    Build.Statics statics = new Build.Statics();
    statics.keep(Dice.class);
    long first = Dice.ARBITRARY.nextLong();

    statics.restore();
    assertThat(Dice.ARBITRARY.nextLong()).isNotEqualTo(first);
  }

  @Test
  void failsACallThatDoesNotEndWithTheGivenMessage() {
    assertThatThrownBy(() -> Build.mustEnd(new CountDownLatch(1)::await, "does not terminate"))
        .isInstanceOf(AssertionError.class)
        .hasMessage("does not terminate");
  }

  @Test
  void passesOnTheFailureOfACallThatEnds() {
    AssertionError failure = new AssertionError("broken");
    Build.Call failing =
        () -> {
          throw failure;
        };
    assertThatThrownBy(() -> Build.mustEnd(failing, "unused")).isSameAs(failure);
  }

  @Test
  void letsACounterexamplePassOnlyAfterTheCodeHasChanged() throws IOException {
    CRC32 checksum = new CRC32();
    try (InputStream in = Base.class.getResourceAsStream("BuildTest$Base.class")) {
      checksum.update(in.readAllBytes());
    }

    Build.failIfUnchanged(Base.class, checksum.getValue() + 1);
    assertThatThrownBy(() -> Build.failIfUnchanged(Base.class, checksum.getValue()))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("is unchanged");
  }
}
