package dev.korat.engine.worker;

import dev.korat.engine.hook.Monitor;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The standard streams of the code under test. Each target may write a little to the log. The rest
 * is only counted, at next to no cost.
 */
final class Output extends PrintStream {
  private static final long ALLOWANCE = 64 << 10;

  /** What one target and its threads have left. */
  private record Account(@Nullable Monitor monitor, AtomicLong left) {}

  private static final Account COMMON = new Account(null, new AtomicLong(16 * ALLOWANCE));
  private static final ThreadLocal<Account> ACCOUNT = new InheritableThreadLocal<>();

  private Output(PrintStream log) {
    super(new Capped(log));
  }

  static void cap() {
    System.setOut(new Output(System.out));
    System.setErr(new Output(System.err));
  }

  /** What this thread and those that it starts print from now on is that sandbox's. */
  static void chargeTo(Monitor monitor) {
    ACCOUNT.set(new Account(monitor, new AtomicLong(ALLOWANCE)));
  }

  private static Account account() {
    Account own = ACCOUNT.get();
    return own == null ? COMMON : own;
  }

  private static void count(Account account, int length) {
    Monitor monitor = account.monitor();
    if (monitor != null) {
      monitor.printed += length;
    }
  }

  /** Drops text before it is encoded, if none of it would be kept. */
  private static boolean drops(@Nullable String text, int more) {
    Account account = account();
    boolean full = account.left().get() < 0;
    if (full) {
      count(account, String.valueOf(text).length() + more);
    }
    return full;
  }

  @Override
  public void print(@Nullable String text) {
    if (!drops(text, 0)) {
      super.print(text);
    }
  }

  @Override
  public void println(@Nullable String text) {
    if (!drops(text, System.lineSeparator().length())) {
      super.println(text);
    }
  }

  @Override
  public void println(@Nullable Object value) {
    println(String.valueOf(value));
  }

  @Override
  public void println(int value) {
    println(String.valueOf(value));
  }

  /** The streams are those of all targets. */
  @Override
  public void close() {}

  private static final class Capped extends OutputStream {
    private final PrintStream log;

    Capped(PrintStream log) {
      this.log = log;
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      Account account = account();
      count(account, length);
      long left = account.left().getAndAdd(-length);
      if (left >= 0) {
        log.write(bytes, offset, (int) Math.min(length, left));
        if (length > left) {
          log.println("\n[Korat drops the rest of this target's output]");
        }
        log.flush();
      }
    }
  }
}
