package dev.korat.support;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Fails a call that does not end. No thread can be stopped for certain, and one that is left behind
 * keeps its core and its locks and may fill the heap. So the test is first rehearsed in a JVM of
 * its own, and the call is made in this one only if it ended there, or if no rehearsal was
 * possible.
 */
final class TimeLimit {
  private static final long MILLIS = 1000;
  private static final long REHEARSAL_MILLIS = 60_000;
  private static final String REHEARSING = "korat.rehearsing";
  private static final String FRAME = "korat-frame ";
  private static final int MOST_FRAMES = 50;

  /** The exit code of a rehearsal that did not end, and of a JVM that is out of memory. */
  private static final int ENDLESS = 3;

  private TimeLimit() {}

  /** Rehearses the test whose class and method are given. */
  public static void main(String[] test) throws ReflectiveOperationException {
    Thread backstop = new Thread(TimeLimit::haltLater);
    backstop.setDaemon(true);
    backstop.start();
    try {
      Constructor<?> constructor = Class.forName(test[0]).getDeclaredConstructor();
      Method method = constructor.getDeclaringClass().getDeclaredMethod(test[1]);
      constructor.setAccessible(true);
      method.setAccessible(true);
      method.invoke(constructor.newInstance());
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  private static void haltLater() {
    try {
      Thread.sleep(REHEARSAL_MILLIS);
      Runtime.getRuntime().halt(ENDLESS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  static void enforce(Build.Call call, String message, StackTraceElement test) throws Throwable {
    if (Boolean.getBoolean(REHEARSING)) {
      PrintStream report = System.out;
      Mute.during(() -> perform(call, report));
    } else {
      rehearse(test, message);
      run(call, message);
    }
  }

  private static void perform(Build.Call call, PrintStream report) throws InterruptedException {
    Thread thread = start(taskOf(call));
    thread.join(MILLIS);
    StackTraceElement[] stack = thread.getStackTrace();
    for (int i = 0; i < Math.min(stack.length, MOST_FRAMES); i++) {
      StackTraceElement at = stack[i];
      report.println(
          FRAME
              + String.join(
                  " ",
                  at.getClassName(),
                  at.getMethodName(),
                  String.valueOf(at.getLineNumber()),
                  String.valueOf(at.getFileName())));
    }
    report.flush();
    Runtime.getRuntime().halt(thread.isAlive() ? ENDLESS : 0);
  }

  private static void rehearse(StackTraceElement test, String message) throws InterruptedException {
    List<StackTraceElement> stack = new ArrayList<>();
    Process process;
    try {
      process = rehearsal(test).start();
      try (BufferedReader output =
          new BufferedReader(
              new InputStreamReader(process.getInputStream(), Charset.defaultCharset()))) {
        for (String line = output.readLine(); line != null; line = output.readLine()) {
          if (line.startsWith(FRAME)) {
            String[] at = line.split(" ", 5);
            stack.add(new StackTraceElement(at[1], at[2], at[4], Integer.parseInt(at[3])));
          }
        }
      }
    } catch (IOException | URISyntaxException noRehearsal) {
      return;
    }
    if (process.waitFor() == ENDLESS) {
      stack.add(test);
      AssertionError failure = new AssertionError(message);
      failure.setStackTrace(stack.toArray(new StackTraceElement[0]));
      throw failure;
    }
  }

  private static ProcessBuilder rehearsal(StackTraceElement test) throws URISyntaxException {
    ProcessBuilder builder =
        new ProcessBuilder(
            new File(System.getProperty("java.home"), "bin/java").getPath(),
            "-ea",
            "-Xmx512m",
            "-XX:+UseSerialGC",
            "-XX:+ExitOnOutOfMemoryError",
            "-D" + REHEARSING + "=true",
            TimeLimit.class.getName(),
            test.getClassName(),
            test.getMethodName());
    // A command line has less room.
    builder.environment().put("CLASSPATH", classPath());
    return builder.redirectErrorStream(true);
  }

  private static String classPath() throws URISyntaxException {
    List<String> entries = new ArrayList<>();
    for (ClassLoader at = TimeLimit.class.getClassLoader(); at != null; at = at.getParent()) {
      for (URL url : URLClassLoader.class.isInstance(at) ? urlsOf(at) : new URL[0]) {
        if (url.getProtocol().equals("file")) {
          entries.add(new File(url.toURI()).getPath());
        }
      }
    }
    entries.add(System.getProperty("java.class.path", ""));
    entries.add(System.getProperty("jdk.module.path", ""));
    // Surefire patches the tests into a named module, and then they are on neither path.
    entries.add(
        new File(TimeLimit.class.getProtectionDomain().getCodeSource().getLocation().toURI())
            .getPath());
    entries.removeIf(String::isEmpty);
    return String.join(File.pathSeparator, entries);
  }

  private static URL[] urlsOf(ClassLoader loader) {
    return ((URLClassLoader) loader).getURLs();
  }

  private static void run(Build.Call call, String message) throws Throwable {
    FutureTask<Boolean> task = taskOf(call);
    Thread thread = start(task);
    try {
      task.get(MILLIS, TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      throw e.getCause() == null ? e : e.getCause();
    } catch (TimeoutException e) {
      AssertionError failure = new AssertionError(message);
      failure.setStackTrace(thread.getStackTrace());
      abandon(thread);
      throw failure;
    }
  }

  private static FutureTask<Boolean> taskOf(Build.Call call) {
    return new FutureTask<>(() -> {
      try {
        call.run();
        return true;
      } catch (Throwable thrown) {
        throw Build.<RuntimeException>rethrow(thrown);
      }
    });
  }

  private static Thread start(Runnable task) {
    Thread thread = new Thread(task, "korat-time-limit");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private static void abandon(Thread thread) {
    try {
      Thread.class.getMethod("stop").invoke(thread);
    } catch (ReflectiveOperationException e) {
      // From JDK 20 no thread can be stopped. It is a daemon, so it ends with the JVM.
      thread.interrupt();
    }
  }
}
