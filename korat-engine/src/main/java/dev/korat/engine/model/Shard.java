package dev.korat.engine.model;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * One of several runs that share a search with no coordination.
 *
 * @param number from 1 to the count
 */
public record Shard(int number, int count) implements Serializable {
  public static final Shard ALL = new Shard(1, 1);

  /**
   * Its parts of a search, in the order in which to run them. They are dealt out at random, so that
   * shards are alike, and the parts that are done tell how long the others will take.
   */
  public List<Integer> partsOf(int parts) {
    List<Integer> all = new ArrayList<>(IntStream.range(0, parts).boxed().toList());
    Collections.shuffle(all, new Random(parts));
    return IntStream.range(0, parts)
        .filter(i -> i % count == number - 1)
        .mapToObj(all::get)
        .toList();
  }

  @Override
  public String toString() {
    return number + "/" + count;
  }
}
