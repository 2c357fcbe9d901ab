package mixed;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Arrays and lists as arguments. */
public final class Series {
  private Series() {}

  //@ requires values.length > 0;
  //@ ensures \result == (\max int i; 0 <= i < values.length; values[i]);
  public static int max(int[] values) {
    int max = values[0];
    for (int value : values) {
      max = Math.max(max, value);
    }
    return max;
  }

  //@ ensures \result == (\sum int i; 0 <= i < values.length; values[i]);
  public static long sum(int[] values) {
    long sum = 0;
    for (int value : values) {
      sum += value;
    }
    return sum;
  }

  //@ ensures \forall int i; 0 < i < values.length; values[i - 1] <= values[i];
  public static void sort(int[] values) {
    for (int i = 1; i < values.length; i++) {
      for (int j = i; j > 0 && values[j - 1] > values[j]; j--) {
        swap(values, j - 1, j);
      }
    }
  }

  //@ requires 0 <= i < values.length && 0 <= j < values.length;
  //@ assignable values[i], values[j];
  //@ ensures values[i] == \old(values[j]) && values[j] == \old(values[i]);
  public static void swap(int[] values, int i, int j) {
    int kept = values[i];
    values[i] = values[j];
    values[j] = kept;
  }

  //@ requires \forall int i; 0 < i < sorted.length; sorted[i - 1] <= sorted[i];
  //@ ensures \result >= 0 ? sorted[\result] == key : (\forall int i; 0 <= i < sorted.length; sorted[i] != key);
  public static int search(int[] sorted, int key) {
    for (int low = 0, high = sorted.length; low < high; ) {
      int middle = (low + high) >>> 1;
      if (sorted[middle] == key) {
        return middle;
      } else if (sorted[middle] < key) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return -1;
  }

  //@ ensures \result.size() <= values.size() && \result.containsAll(values);
  public static List<Integer> distinct(List<Integer> values) { return values.stream().distinct().toList(); }

  //@ ensures a.containsAll(\result) && b.containsAll(\result);
  public static Set<Integer> common(Set<Integer> a, Set<Integer> b) {
    Set<Integer> common = new HashSet<>(a);
    common.retainAll(b);
    return common;
  }

  //@ ensures \result.size() == a.size() + b.size();
  public static List<String> concat(List<String> a, List<String> b) {
    List<String> both = new ArrayList<>(a);
    both.addAll(b);
    return both;
  }

  //@ ensures \result <==> (\forall int i; 0 <= i < flags.length; flags[i]);
  public static boolean all(boolean[] flags) {
    boolean all = true;
    for (boolean flag : flags) {
      all &= flag;
    }
    return all;
  }

  //@ requires values.length > 0;
  //@ ensures \result >= 0 || Double.isNaN(\result);
  public static double spread(double[] values) { return Math.abs(values[values.length - 1] - values[0]); }
}
