package dev.korat.engine.explore;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;

/** Tells that the heap is running out. With small objects the JVM takes minutes to admit it. */
final class Thrashing {
  private static final long COLLECTING_MILLIS = 3_000;
  private static final double FULL = 0.4;

  private final long collectingAtStart = collecting();

  /**
   * Whether collections have taken seconds since this was made, and left much of the heap in use.
   */
  boolean isEvident() {
    return collecting() - collectingAtStart > COLLECTING_MILLIS
        && tenured() > FULL * Runtime.getRuntime().maxMemory();
  }

  private static long collecting() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionTime)
        .sum();
  }

  /** Only the pool of old objects supports a threshold. */
  private static long tenured() {
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
        .mapToLong(pool -> pool.getUsage().getUsed())
        .sum();
  }
}
