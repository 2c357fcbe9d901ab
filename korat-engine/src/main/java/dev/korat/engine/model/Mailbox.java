package dev.korat.engine.model;

import static dev.korat.engine.model.Serialized.read;
import static dev.korat.engine.model.Serialized.write;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * The folder through which the plugin and a worker talk. Both ends are always the same build of the
 * engine, so the files are {@link Serialized} records.
 */
public record Mailbox(Path folder) {
  /** The environment variable with the id of the process that a worker must not outlive. */
  public static final String BUILD_PID = "KORAT_BUILD_PID";

  /**
   * The property that tells a worker to end if a search fills the heap or needs the JVM to itself.
   */
  public static final String SHARED_JVM = "korat.sharedJvm";

  /** The exit code for that, which is also that of {@code -XX:+ExitOnOutOfMemoryError}. */
  public static final int RUN_ALONE = 3;

  /** The property that has a worker run tests with other identity hashes than the search had. */
  public static final String OTHER_HASHES = "korat.otherHashes";

  /** Leaves a {@link Job}, a {@link Check}, an {@link Enumeration} or a {@link Skeleton}. */
  public void putRequest(Serializable request) throws IOException {
    write(request, folder.resolve("request"));
  }

  public Object request() throws IOException {
    return read(Object.class, folder.resolve("request"));
  }

  /** Leaves the one result of a request that is no job. */
  public void putAnswer(Serializable answer) throws IOException {
    write(answer, folder.resolve("answer"));
  }

  public <T> Optional<T> answer(Class<T> type) throws IOException {
    return readIfThere(type, folder.resolve("answer"));
  }

  /**
   * How a check is getting on.
   *
   * @param pulse changes as long as the code under test runs, also within one part
   */
  public record News(long pulse, Progress progress) implements Serializable {}

  /** Replaces the last news. */
  public void putNews(News news) throws IOException {
    write(news, folder.resolve("news"));
  }

  public Optional<News> news() throws IOException {
    return readIfThere(News.class, folder.resolve("news"));
  }

  /** Says what the user has to mend before the request can be served. */
  public void putMistake(String message) throws IOException {
    write(message, folder.resolve("mistake"));
  }

  public Optional<String> mistake() throws IOException {
    return readIfThere(String.class, folder.resolve("mistake"));
  }

  private static <T> Optional<T> readIfThere(Class<T> type, Path file) throws IOException {
    return Files.exists(file) ? Optional.of(read(type, file)) : Optional.empty();
  }

  /** Marks a target as under way, so that it can be named if the worker dies. */
  public void markStarted(int target) throws IOException {
    Files.writeString(folder.resolve(target + ".started"), "");
  }

  public boolean hasStarted(int target) {
    return Files.exists(folder.resolve(target + ".started"));
  }

  public void putResult(int target, TargetResult result) throws IOException {
    write(result, folder.resolve(target + ".result"));
  }

  /** Leaves what a result rests on. A result that has no questions must not be kept. */
  public void putQuestions(int target, Collection<Question> questions) throws IOException {
    write(questions.toArray(Question[]::new), folder.resolve(target + ".questions"));
  }

  public Optional<List<Question>> questions(int target) throws IOException {
    return readIfThere(Question[].class, folder.resolve(target + ".questions")).map(List::of);
  }

  public boolean hasResult(int target) {
    return Files.exists(folder.resolve(target + ".result"));
  }

  public TargetResult result(int target) throws IOException {
    return read(TargetResult.class, folder.resolve(target + ".result"));
  }
}
