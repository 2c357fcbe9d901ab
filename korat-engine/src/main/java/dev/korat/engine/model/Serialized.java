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

/** Files of serialized records, for one build of Korat. Each appears whole or not at all. */
public final class Serialized {
  private Serialized() {}

  public static void write(Serializable value, Path file) throws IOException {
    Path partial = file.resolveSibling(file.getFileName() + ".part");
    try (var out =
        new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(partial)))) {
      out.writeObject(value);
    }
    Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
  }

  public static <T> T read(Class<T> type, Path file) throws IOException {
    try (var in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      return type.cast(in.readObject());
    } catch (ClassNotFoundException | ClassCastException e) {
      throw new IOException(file + " was written by another version of Korat", e);
    }
  }
}
