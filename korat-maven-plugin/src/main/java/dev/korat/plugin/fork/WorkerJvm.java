package dev.korat.plugin.fork;

import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.Check;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.Mailbox;
import dev.korat.engine.model.Progress;
import dev.korat.engine.model.TargetSpec;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;
import org.jacoco.core.instr.Instrumenter;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.analysis.Analyzer;

/** How to start one worker, and how long to wait for it. */
public final class WorkerJvm {
  private static final String MAIN_CLASS = "dev.korat.engine.worker.Worker";

  /** One class from each jar that the worker needs. */
  private static final List<Class<?>> ENGINE =
      List.of(
          Mailbox.class,
          ClassReader.class,
          ClassNode.class,
          Analyzer.class,
          GeneratorAdapter.class,
          Instrumenter.class);

  /** The same for Z3, which a user may have left out. */
  private static final List<String> SOLVER =
      List.of("com.microsoft.z3.Native", "tools.aqua.turnkey.support.TurnKey");

  private static final int YOUNG_MB_PER_THREAD = 12;
  private static final int MOST_YOUNG_MB = 96;
  private static final int CHECKS_PER_WAIT = 8;
  private static final long LONGEST_WAIT_MILLIS = 500;
  private static final Duration CHECK_PATIENCE = Duration.ofMinutes(2);

  /** Any thread may be the one to find the heap full, so none that shares it may go on. */
  private static final List<String> SHARED_JVM =
      List.of("-XX:+ExitOnOutOfMemoryError", "-D" + Mailbox.SHARED_JVM + "=true");

  private final List<String> command;
  private final Duration patience;

  WorkerJvm(List<String> command, Duration patience) {
    this.command = command;
    this.patience = patience;
  }

  /**
   * A worker on the JDK that runs this code.
   *
   * @param jvmArgs the user's options, which win over ours
   * @param patience how long a worker may go without starting or finishing a target
   */
  public static WorkerJvm of(List<String> jvmArgs, Duration patience) {
    // The searching threads already keep every core busy, and this collector starts soonest.
    return of(List.of("-XX:+UseSerialGC"), jvmArgs, patience);
  }

  /**
   * A long search keeps nothing, so it runs best with a young generation that fits in the cache.
   * Its threads write references all the time, and must not take turns at the same cards.
   */
  private static WorkerJvm forSearch(List<String> jvmArgs, int threads, Duration patience) {
    String young = "-Xmn" + Math.min(YOUNG_MB_PER_THREAD * (long) threads, MOST_YOUNG_MB) + "m";
    String cards = "-XX:" + (threads > 1 ? "+" : "-") + "UseCondCardMark";
    return of(List.of("-XX:+UseSerialGC", young, cards), jvmArgs, patience);
  }

  private static WorkerJvm of(List<String> collector, List<String> jvmArgs, Duration patience) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx2g", "-XX:-OmitStackTraceInFastThrow", "-XX:-UsePerfData"));
    command.add("--enable-native-access=ALL-UNNAMED");
    // A JVM that is given two collectors does not start.
    if (jvmArgs.stream().noneMatch(option -> option.matches("-XX:\\+Use\\w+GC"))) {
      command.addAll(collector);
    }
    command.addAll(jvmArgs);
    command.addAll(List.of("-cp", String.join(File.pathSeparator, classpath()), MAIN_CLASS));
    return new WorkerJvm(command, patience);
  }

  /** The jars that a worker runs. */
  public static List<String> classpath() {
    return Stream.concat(ENGINE.stream(), SOLVER.stream().flatMap(WorkerJvm::find))
        .map(WorkerJvm::location)
        .toList();
  }

  private static Stream<Class<?>> find(String name) {
    try {
      return Stream.of(Class.forName(name, false, WorkerJvm.class.getClassLoader()));
    } catch (ClassNotFoundException e) {
      return Stream.empty();
    }
  }

  /**
   * How a worker ended.
   *
   * @param stalled it was stopped by the clock
   * @param description its exit code or the time waited, the end of its log, and how to repeat it
   */
  record Ending(boolean stalled, int exitCode, String description) {}

  /** Has a worker answer one request. That may take as long as the user lets it. */
  public static <T> T ask(
      List<String> jvmArgs, int threads, Serializable request, Class<T> type, Mailbox mailbox)
      throws IOException, Mistake, InterruptedException {
    Ending ending =
        forSearch(jvmArgs, threads, Duration.ofMinutes(1))
            .run(request, mailbox, System::nanoTime, false);
    return mailbox.answer(type).orElseThrow(() -> new IOException(ending.description()));
  }

  /** Has a worker check a target, for as long as the code under test gets on. */
  public static Progress check(
      List<String> jvmArgs, Check request, Mailbox mailbox, Consumer<Progress> listener)
      throws IOException, Mistake, InterruptedException {
    Measure pulse =
        () -> {
          Optional<Mailbox.News> news = mailbox.news();
          news.map(Mailbox.News::progress).ifPresent(listener);
          return news.map(Mailbox.News::pulse).orElse(0L);
        };
    boolean shared = request.threads() > 1;
    Ending ending =
        forSearch(jvmArgs, request.threads(), CHECK_PATIENCE).run(request, mailbox, pulse, shared);
    if (shared && ending.exitCode() == Mailbox.RUN_ALONE) {
      // One thread alone can tell which input is to blame.
      Progress soFar = mailbox.news().map(Mailbox.News::progress).orElse(request.earlier());
      Check alone = new Check(request.module(), request.target(), request.shard(), 1, soFar);
      return check(jvmArgs, alone, mailbox, listener);
    }
    return mailbox.answer(Progress.class).orElseThrow(() -> new IOException(ending.description()));
  }

  /** A number that changes when the worker gets on. */
  private interface Measure {
    long take() throws IOException;
  }

  Ending run(Job job, Mailbox mailbox) throws IOException, Mistake, InterruptedException {
    return run(job, mailbox, () -> progress(job, mailbox), job.targets().size() > 1);
  }

  private Ending run(Serializable request, Mailbox mailbox, Measure progress, boolean sharedJvm)
      throws IOException, Mistake, InterruptedException {
    Path folder = mailbox.folder().toAbsolutePath();
    Path scratch = Files.createDirectories(folder.resolve("scratch"));
    Path directory = homeOf(request).map(Path::of).orElse(scratch);
    WorkerLog log = new WorkerLog(folder.resolve("worker.log"));
    mailbox.putRequest(request);
    List<String> line = new ArrayList<>(command);
    if (sharedJvm) {
      line.addAll(1, SHARED_JVM);
    }
    if (request instanceof Job job
        && job.targets().stream().map(TargetSpec::bounds).allMatch(WorkerJvm::isBrief)) {
      // Each target has classes of its own, and is over before the optimising compiler pays off.
      line.add(1, "-XX:TieredStopAtLevel=1");
    }
    line.add(1, "-XX:ErrorFile=" + folder.resolve("crash.log"));
    // Z3 is unpacked there, and a worker ends too abruptly to clear it away.
    Path temporary = Files.createDirectories(folder.resolve("tmp"));
    line.add(1, "-Djava.io.tmpdir=" + temporary);
    line.add(folder.toString());
    ProcessBuilder builder =
        new ProcessBuilder(line)
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.file().toFile()));
    builder.environment().put(Mailbox.BUILD_PID, String.valueOf(ProcessHandle.current().pid()));
    Process process = builder.start();
    try {
      process.getOutputStream().close();
      boolean ended = await(process, progress, log);
      Optional<String> mistake = mailbox.mistake();
      if (mistake.isPresent()) {
        throw new Mistake(mistake.get());
      }
      String how =
          ended
              ? "the worker ended with exit code " + process.exitValue()
              : "the worker made no progress for " + patience.toSeconds() + " s and was stopped";
      String repeat = "\nTo repeat it:\n  " + ShellLine.of(directory, line);
      return new Ending(!ended, ended ? process.exitValue() : -1, how + log.tail() + repeat);
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().waitFor();
      log.trim();
      FileUtils.cleanDirectory(temporary.toFile());
    }
  }

  private static boolean isBrief(Bounds bounds) {
    return bounds.maxInputs() <= 2 * Bounds.DEFAULT_MAX_INPUTS;
  }

  /** Relative paths lead where they will in the tests, unless the code may write there. */
  private static Optional<String> homeOf(Serializable request) {
    if (request instanceof Job job && job.targets().stream().noneMatch(TargetSpec::sideEffects)) {
      return Optional.of(job.module().home());
    }
    return request instanceof Check check && !check.target().sideEffects()
        ? Optional.of(check.module().home())
        : Optional.empty();
  }

  private boolean await(Process process, Measure measure, WorkerLog log)
      throws IOException, InterruptedException {
    long seen = 0;
    int idleChecks = 0;
    long wait = Math.min(patience.toMillis() / CHECKS_PER_WAIT, LONGEST_WAIT_MILLIS);
    while (!process.waitFor(wait, TimeUnit.MILLISECONDS)) {
      log.trim();
      long progress = measure.take();
      idleChecks = progress == seen ? idleChecks + 1 : 0;
      seen = progress;
      if (idleChecks * wait >= patience.toMillis()) {
        return false;
      }
    }
    return true;
  }

  private static long progress(Job job, Mailbox mailbox) {
    return job.targets().stream()
        .map(TargetSpec::id)
        .mapToLong(id -> (mailbox.hasStarted(id) ? 1 : 0) + (mailbox.hasResult(id) ? 1 : 0))
        .sum();
  }

  /** The jar or folder that a class was loaded from. */
  public static String location(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
    } catch (URISyntaxException e) {
      throw new IllegalStateException("Cannot locate the jar of " + type.getName(), e);
    }
  }
}
