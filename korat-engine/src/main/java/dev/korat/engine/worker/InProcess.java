package dev.korat.engine.worker;

import dev.korat.engine.explore.Enumerator;
import dev.korat.engine.finitization.Declarations;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Enumeration;
import dev.korat.engine.replay.Replay;
import dev.korat.engine.search.TestCases;
import dev.korat.engine.spec.Declaration;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A search in the caller's own JVM. It runs on instrumented copies of the caller's classes, and
 * each structure that it finds is then built again from the real ones.
 */
public final class InProcess implements AutoCloseable {
  private final Deque<Closeable> opened = new ArrayDeque<>();
  private final Enumerator enumerator;
  private final Sandbox sandbox;
  private final Replay replay;

  public InProcess(Class<?> type, Enumeration.Query query, @Nullable Declaration declared) {
    List<Path> classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(Path::of)
            .toList();
    Path home = homeOf(type);
    Loaded code =
        new Loaded(home.resolve("no-contracts"), List.of(home), classPath, List.of(), true);
    opened.push(code);
    this.sandbox = code.newSandbox();
    Declarations bounds =
        declared == null
            ? code.finitizations.forQuery(sandbox, query)
            : new Declarations(scope -> declared.bounding(), 0, "the finitization");
    this.enumerator =
        OpenQuery.open(code, sandbox, query, bounds, OpenQuery.Use.BUILD).enumerator();
    this.replay = new Replay(type.getClassLoader());
  }

  private Path homeOf(Class<?> type) {
    try {
      Path location = Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
      if (Files.isDirectory(location)) {
        return location;
      }
      FileSystem jar = FileSystems.newFileSystem(location);
      opened.push(jar);
      return jar.getPath("/");
    } catch (IOException | URISyntaxException e) {
      throw new IllegalArgumentException("cannot read the class file of " + type.getName(), e);
    }
  }

  /** The next structure, or null if there is none. */
  public @Nullable Object next() {
    boolean found = !opened.isEmpty() && enumerator.next();
    sandbox.monitor().refuseIfHalted();
    if (!found) {
      close();
    }
    return found ? replay.firstInput(TestCases.of(enumerator.current())) : null;
  }

  /** Closes the jars that the search has read. The end of the search does so too. */
  @Override
  public void close() {
    try {
      while (!opened.isEmpty()) {
        opened.pop().close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
