package dev.korat.engine.model;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * One of several runs that share a search with no coordination.
 *
 * @param number from 1 to the count
 */
public record Shard(int number, int count) implements Serializable {
  public static final Shard ALL = new Shard(1, 1);

  /**
   * Its parts of a search. Neighbouring parts are alike, so each shard gets one of every few. Their
   * order is random, so that those that are done tell how long the others will take.
   */
  public List<Integer> partsOf(int parts) {
    Random random = new Random(parts);
    List<Integer> own = new ArrayList<>();
    for (int first = 0; first < parts; first += count) {
      int part = first + (random.nextInt(count) + number) % count;
      if (part < parts) {
        own.add(part);
      }
    }
    Collections.shuffle(own, random);
    return own;
  }

  @Override
  public String toString() {
    return number + "/" + count;
  }
}
