package dev.korat.engine.model;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * The folder through which the plugin and a worker talk. Both ends are always the same build of the
 * engine, so the files are serialized records. Each appears whole or not at all.
 */
public record Mailbox(Path folder) {

  public void putJob(Job job) throws IOException {
    write(job, folder.resolve("job"));
  }

  public Job job() throws IOException {
    return read(Job.class, folder.resolve("job"));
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

  public boolean hasResult(int target) {
    return Files.exists(folder.resolve(target + ".result"));
  }

  public TargetResult result(int target) throws IOException {
    return read(TargetResult.class, folder.resolve(target + ".result"));
  }

  private static void write(Serializable value, Path file) throws IOException {
    Path partial = file.resolveSibling(file.getFileName() + ".part");
    try (var out =
        new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(partial)))) {
      out.writeObject(value);
    }
    Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
  }

  private static <T> T read(Class<T> type, Path file) throws IOException {
    try (var in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      return type.cast(in.readObject());
    } catch (ClassNotFoundException e) {
      throw new IOException(file + " was written by another version of Korat", e);
    }
  }
}
