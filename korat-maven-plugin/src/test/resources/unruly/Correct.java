import java.security.SecureRandom;
import java.time.Instant;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

/** Each method meets its contract. */
public class Correct {
  private static final ExecutorService POOL =
      Executors.newFixedThreadPool(2, task -> {
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        return thread;
      });

  //@ ensures \result == a;
  static int naps(int a, int b) throws InterruptedException {
    TimeUnit.MILLISECONDS.sleep(100);
    return a;
  }

  //@ requires seconds >= 0;
  static void sleepsAsTold(int seconds) throws InterruptedException { TimeUnit.SECONDS.sleep(seconds); }

  //@ ensures \result >= 5_000_000;
  static long timesANap(boolean flag) throws InterruptedException {
    long start = System.nanoTime();
    Thread.sleep(5);
    return System.nanoTime() - start;
  }

  //@ ensures \forall int i; 0 <= i < cells.length; cells[i] == 1;
  static void fillsInThread(int[] cells) throws InterruptedException {
    Thread thread = new Thread(() -> { for (int i = 0; i < cells.length; i++) cells[i] = 1; });
    thread.start();
    thread.join();
  }

  //@ ensures \result == (\sum int i; 0 <= i < cells.length; cells[i]);
  static long sumsInParallel(int[] cells) {
    return IntStream.range(0, cells.length).parallel().mapToLong(i -> cells[i]).sum();
  }

  //@ ensures \result == flag;
  static boolean asksPool(boolean flag) throws Exception {
    return POOL.submit(() -> flag).get(30, TimeUnit.SECONDS);
  }

  //@ ensures \result == a;
  static int floods(int a, int b) {
    for (int i = 0; i < 200; i++) System.out.println("flood flood flood flood flood " + i);
    return a;
  }

  //@ requires 0 < n && n < 50;
  //@ ensures 0 <= \result && \result < n;
  static int draws(int n) {
    int drawn = Math.random() < 0.5 ? new Random().nextInt(n) : ThreadLocalRandom.current().nextInt(n);
    return drawn == 40 ? new SecureRandom().nextInt(n) : drawn;
  }

  //@ ensures \result;
  static boolean readsClocks(boolean flag) {
    long before = System.currentTimeMillis();
    long now = Instant.now().toEpochMilli();
    return before <= now && now <= new Date().getTime() && now - before < 3_600_000;
  }

  private static final Map<String, Integer> WEIGHTS = Map.of("a", 1, "b", 2);

  enum Side { LEFT, RIGHT }

  //@ ensures \result == 5 && WEIGHTS.equals(Map.of("b", 2, "a", 1));
  static int sumsInAnyOrder() {
    int sum = 0;
    for (int weight : WEIGHTS.values()) sum += weight;
    for (Side side : new HashSet<>(Set.of(Side.LEFT, Side.RIGHT))) sum++;
    return sum;
  }

  //@ ensures \result == 200_000_000;
  static int allocatesOnce() { return new byte[200_000_000].length; }
}
