package dev.korat.plugin.cache;

import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.Question;
import dev.korat.engine.model.Serialized;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The result of each target, kept for as long as all that its search learnt from the code holds.
 */
public final class ResultCache implements Closeable {
  private final Path folder;
  private final String setting;
  private final Answers answers;
  private final Set<Path> current = new HashSet<>();

  /**
   * A result, and digests of what it rests on.
   *
   * @param answers of the answers to the questions, as they were at the search
   * @param probed of the classes that its coverage is of, whose probes any edit renumbers
   */
  private record Entry(List<Question> questions, String answers, String probed, TargetResult result)
      implements Serializable {}

  /** The options are those of the workers. */
  public ResultCache(Path folder, Job.Module module, List<String> jvmArgs) throws IOException {
    this.folder = Files.createDirectories(folder);
    this.answers = new Answers(module);
    Digest digest = Digest.ofTools().add(jvmArgs).add(new TreeMap<>(module.ways()));
    // Any finitization class may come to bound any target.
    for (String name : module.finitizations()) {
      digest.add(answers.to(Question.on(Question.Kind.CLASS, name.replace('.', '/')), false));
    }
    this.setting = digest.text();
  }

  /** How much of a kept result a worker would give again. */
  public enum State {
    ALL,
    ALL_BUT_COVERAGE,
    NOTHING
  }

  public State stateOf(TargetSpec target) {
    return Kept.read(Entry.class, fileOf(target))
        .filter(entry -> entry.answers().equals(answers(target, entry.questions(), entry.result())))
        .map(entry ->
            entry.probed().equals(probed(entry.result())) ? State.ALL : State.ALL_BUT_COVERAGE)
        .orElse(State.NOTHING);
  }

  /** Replaces a result by one that differs only in its evidence. */
  public void renew(TargetSpec target, TargetResult result) throws IOException {
    Entry old = Serialized.read(Entry.class, fileOf(target));
    Serialized.write(
        new Entry(old.questions(), old.answers(), probed(result), result), fileOf(target));
  }

  private String probed(TargetResult result) {
    Digest digest = new Digest();
    for (Evidence.Probed type : result.evidence().classes()) {
      digest.add(answers.to(Question.on(Question.Kind.RESOURCE, type.name() + ".class"), true));
    }
    return digest.text();
  }

  /** A result that is kept. Those of a whole module may not fit in memory. */
  public TargetResult result(TargetSpec target) throws IOException {
    return Serialized.read(Entry.class, fileOf(target)).result();
  }

  public void put(TargetSpec target, List<Question> asked, TargetResult result) throws IOException {
    List<Question> questions = answers.essential(target, asked);
    Serialized.write(
        new Entry(questions, answers(target, questions, result), probed(result), result),
        fileOf(target));
  }

  /** Deletes the results of targets that have not been asked for. */
  public void deleteStale() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(file -> !current.contains(file)).toList()) {
        Files.delete(file);
      }
    }
  }

  private Path fileOf(TargetSpec target) {
    Path file =
        folder.resolve(
            new Digest()
                .add(target.className())
                .add(target.name())
                .add(target.descriptor())
                .text());
    current.add(file);
    return file;
  }

  /** A pass does not depend on where its code stands, but messages name lines and variables. */
  private String answers(TargetSpec target, List<Question> questions, TargetResult result) {
    boolean exact =
        result.untested() != null
            || !result.violations().isEmpty()
            || !result.origins().broken().isEmpty();
    String spec = target.toString().replaceFirst("id=\\d+", "");
    Digest digest = new Digest().add(setting).add(Answers.textOf(spec, exact));
    questions.forEach(question -> digest.add(answers.to(question, exact)));
    return digest.text();
  }

  @Override
  public void close() throws IOException {
    answers.close();
  }
}
