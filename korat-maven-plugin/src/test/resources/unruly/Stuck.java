import java.util.*;
import java.util.concurrent.*;

/** Each method misbehaves when n is 2. */
public class Stuck {
  //@ ensures true;
  static void hoards(int n) {
    List<int[]> kept = new LinkedList<>();
    while (n == 2) {
      try {
        while (true) kept.add(new int[500]);
      } catch (ThreadDeath ignored) {
        kept.clear();
      }
    }
  }

  //@ ensures true;
  static void concatenates(int n) {
    String text = "";
    while (n == 2) text += "x";
  }

  //@ ensures true;
  static int recurses(int n) { return n == 2 ? recurses(n) + 1 : 0; }

  //@ ensures true;
  static void fillsHeap(int n) {
    List<Object> kept = new ArrayList<>();
    while (n == 2) kept.add(new StringBuilder(20_000_000));
  }

  //@ ensures true;
  static void exitsByReflection(int n) throws Exception {
    if (n == 2) System.class.getMethod("exit", int.class).invoke(null, 7);
  }

  //@ ensures true;
  static void haltsInThread(int n) {
    if (n == 2) new Thread(() -> Runtime.getRuntime().halt(7)).start();
  }

  //@ ensures true;
  static void sleeps(int n) throws InterruptedException {
    while (n == 2) Thread.sleep(50);
  }

  //@ ensures true;
  static void sleepsLong(int n) throws InterruptedException {
    if (n == 2) Thread.sleep(600_000);
  }

  //@ ensures true;
  static void takes(int n) throws InterruptedException {
    if (n == 2) new LinkedBlockingQueue<String>().take();
  }

  //@ ensures true;
  static void joinsForGood(int n) {
    if (n == 2) new CompletableFuture<String>().join();
  }

  //@ ensures true;
  static void joinsLoop(int n) throws InterruptedException {
    if (n != 2) return;
    Thread thread = new Thread(() -> { while (true) Math.abs(n); });
    thread.start();
    thread.join();
  }

  //@ ensures true;
  static void polls(int n) throws InterruptedException {
    if (n == 2) new SynchronousQueue<String>().poll(1, TimeUnit.HOURS);
  }

  //@ ensures true;
  static void reads(int n) {
    Scanner in = new Scanner(System.in);
    if (n == 2) in.hasNextLine();
  }

  //@ ensures true;
  static void leaks(int n) {
    if (n >= 2) Executors.newSingleThreadExecutor().execute(() -> {});
  }

  //@ ensures true;
  static int needsExitingClass(int n) { return n == 2 ? Exiting.zero() : 0; }

  //@ ensures true;
  static int needsFailingClass(int n) { return n == 2 ? Failing.zero() : 0; }

  //@ requires waits(n);
  static void preconditionBlocks(int n) {}

  static /*@ pure @*/ boolean waits(int n) {
    if (n == 2) new Semaphore(0).acquireUninterruptibly();
    return true;
  }

  //@ ensures true;
  static void constructorExits(Checked checked) {}

  //@ ensures true;
  static void constructorLoops(Looping looping) {}

  record Looping(int n) {
    Looping {
      while (n == 2) {}
    }
  }

  record Checked(int n) {
    Checked {
      if (n == 2) System.exit(7);
    }
  }

  static class Exiting {
    static { System.exit(7); }

    static int zero() { return 0; }
  }

  static class Failing {
    static { Integer.parseInt("none"); }

    static int zero() { return 0; }
  }
}
