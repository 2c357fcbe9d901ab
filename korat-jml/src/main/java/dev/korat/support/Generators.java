package dev.korat.support;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Rewinds a {@link Random} in place, so it may lie in a final field or deep in a structure. Its
 * algorithm and its serialized form are both specified.
 */
final class Generators {
  private static final long MULTIPLIER = 0x5DEECE66DL;
  private static final long ADDEND = 0xB;

  /** Of the multiplier, modulo 2 to the 48th. */
  private static final long INVERSE = 0xDFE05BCB1365L;

  private static final int MOST_EARLIER_DRAWS = 1000;

  private Generators() {}

  /**
   * What puts a generator back to where it is now, or null if the object is none that repeats. One
   * without a written seed must draw on: rewound, it would hide that its numbers vary between runs.
   */
  static @Nullable Runnable rewinder(Object object) {
    if (object.getClass() != Random.class) {
      return null;
    }
    Random random = (Random) object;
    long state = state(random);
    if (!hasWrittenSeed(state)) {
      return null;
    }
    Runnable rewind = () -> random.setSeed(state ^ MULTIPLIER);
    // Seeding drops a spare Gaussian, which the first run must then not have either.
    rewind.run();
    return rewind;
  }

  /** The last field in the stream, before the byte that ends the object. */
  private static long state(Random random) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(random);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return ByteBuffer.wrap(bytes.toByteArray()).getLong(bytes.size() - 1 - Long.BYTES);
  }

  /**
   * People write small seeds, and the clock gives large ones. An initializer may have drawn
   * already, so earlier states count too. Of arbitrary states, about 1 in 1,600 passes.
   */
  private static boolean hasWrittenSeed(long now) {
    long state = now;
    for (int draws = 0; draws <= MOST_EARLIER_DRAWS; draws++) {
      long seed = (state ^ MULTIPLIER) << 16 >> 16;
      if (Math.abs(seed) < 1L << (draws == 0 ? 36 : 24)) {
        return true;
      }
      state = (state - ADDEND) * INVERSE;
    }
    return false;
  }
}
