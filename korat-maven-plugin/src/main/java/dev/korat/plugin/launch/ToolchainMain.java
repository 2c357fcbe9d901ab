package dev.korat.plugin.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.emit.TestWriter;
import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.Project;
import dev.korat.plugin.generate.TestRunner;
import dev.korat.plugin.launch.Message.Kind;
import dev.korat.plugin.report.Console;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * The other end of a {@link ToolchainJvm}. No code of the user runs here, so the standard streams
 * can carry messages; and its input ends when Maven does, however that happens.
 */
final class ToolchainMain implements Console, TestRunner {
  private final PrintWriter out = new PrintWriter(System.out, true, UTF_8);
  private final BlockingQueue<Message> received = new LinkedBlockingQueue<>();

  private ToolchainMain() {}

  /** Takes the name of the goal's class. */
  public static void main(String[] arguments)
      throws ClassNotFoundException, IOException, InterruptedException {
    new ToolchainMain().serve(Class.forName(arguments[0]).asSubclass(Goal.class));
  }

  private void serve(Class<? extends Goal> type) throws IOException, InterruptedException {
    Thread listener = new Thread(this::listen, "korat-maven-listener");
    listener.setDaemon(true);
    listener.start();
    try {
      Goal goal = receive().as(type);
      goal.runHere(receive().as(Project.class), this, this);
      send(Kind.DONE, "");
    } catch (GenerationFailure e) {
      send(Kind.FAILURE, String.valueOf(e.getMessage()));
    }
  }

  private void listen() {
    try {
      new BufferedReader(new InputStreamReader(System.in, UTF_8))
          .lines()
          .forEach(line -> Message.in(line).ifPresent(received::add));
    } finally {
      // The workers watch this process, and end with it.
      Runtime.getRuntime().halt(1);
    }
  }

  private Message receive() throws GenerationFailure {
    try {
      Message message = received.take();
      if (message.kind() == Kind.FAILURE) {
        throw new GenerationFailure(message.text());
      }
      return message;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new GenerationFailure("Korat was interrupted.");
    }
  }

  private void send(Kind kind, Object content) {
    out.println(Message.of(kind, content).line());
  }

  @Override
  public void info(String line) {
    send(Kind.INFO, line);
  }

  @Override
  public void warn(String line) {
    send(Kind.WARNING, line);
  }

  @Override
  public void status(String line) {
    send(Kind.STATUS, line);
  }

  @Override
  public Framework framework() throws GenerationFailure {
    send(Kind.FRAMEWORK, "");
    return receive().as(Framework.class);
  }

  @Override
  public void requireRunning(TestWriter.Written tests) throws GenerationFailure {
    send(Kind.WRITTEN, tests);
    receive();
  }
}
