package dev.korat.plugin.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.korat.plugin.emit.TestWriter;
import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.Project;
import dev.korat.plugin.generate.TestRunner;
import dev.korat.plugin.launch.Message.Kind;
import dev.korat.plugin.report.Console;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Has another JDK do the work of a goal, and relays what it says and asks. */
public final class ToolchainJvm {
  private final Jdk jdk;
  private final List<Path> classpath;
  private final TestRunner runner;
  private final Console console;

  /** The class path is that of the plugin. */
  public ToolchainJvm(Jdk jdk, List<Path> classpath, TestRunner runner, Console console) {
    this.jdk = jdk;
    this.classpath = classpath;
    this.runner = runner;
    this.console = console;
  }

  public void run(Goal goal, Project project)
      throws GenerationFailure, IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                jdk.java().toString(),
                "-XX:-UsePerfData",
                "-cp",
                classpath.stream()
                    .map(Path::toString)
                    .collect(Collectors.joining(File.pathSeparator)),
                ToolchainMain.class.getName(),
                goal.getClass().getName())
            .redirectErrorStream(true)
            .start();
    try (PrintWriter out = new PrintWriter(process.outputWriter(UTF_8), true);
        BufferedReader in = process.inputReader(UTF_8)) {
      out.println(Message.of(Kind.VALUE, goal).line());
      out.println(Message.of(Kind.VALUE, project).line());
      List<String> otherLines = new ArrayList<>();
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        Message message = Message.in(line).orElse(null);
        if (message == null) {
          otherLines.add(line);
        } else if (message.kind() == Kind.DONE) {
          return;
        } else {
          relay(message, out);
        }
      }
      throw new GenerationFailure(
          "Korat could not finish on the toolchain: %s ended with exit code %d.\n%s"
              .formatted(jdk.java(), process.waitFor(), String.join("\n", otherLines)));
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().waitFor();
    }
  }

  private void relay(Message message, PrintWriter out) throws GenerationFailure {
    switch (message.kind()) {
      case INFO -> console.info(message.text());
      case WARNING -> console.warn(message.text());
      case STATUS -> console.status(message.text());
      case FRAMEWORK, WRITTEN -> out.println(answer(message).line());
      default -> throw new GenerationFailure(message.text());
    }
  }

  private Message answer(Message question) {
    try {
      if (question.kind() == Kind.FRAMEWORK) {
        return Message.of(Kind.VALUE, runner.framework());
      }
      runner.requireRunning(question.as(TestWriter.Written.class));
      return Message.of(Kind.VALUE, "");
    } catch (GenerationFailure e) {
      return Message.of(Kind.FAILURE, String.valueOf(e.getMessage()));
    }
  }
}
