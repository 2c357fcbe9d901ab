package dev.korat.engine.worker;

import dev.korat.engine.explore.Enumerator;
import dev.korat.engine.finitization.Declarations;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Enumeration;
import dev.korat.engine.replay.Replay;
import dev.korat.engine.search.TestCases;
import dev.korat.engine.spec.Declaration;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A search in the caller's own JVM. It runs on instrumented copies of the caller's classes, and
 * each structure that it finds is then built again from the real ones.
 */
public final class InProcess {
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
    this.sandbox = code.newSandbox();
    Declarations bounds =
        declared == null
            ? code.finitizations.forQuery(sandbox, query)
            : new Declarations(scope -> declared.bounding(), 0, "the finitization");
    this.enumerator =
        OpenQuery.open(code, sandbox, query, bounds, OpenQuery.Use.BUILD).enumerator();
    this.replay = new Replay(type.getClassLoader());
  }

  private static Path homeOf(Class<?> type) {
    try {
      Path location = Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
      return Files.isDirectory(location)
          ? location
          : FileSystems.newFileSystem(location).getPath("/");
    } catch (IOException | URISyntaxException e) {
      throw new IllegalArgumentException("cannot read the class file of " + type.getName(), e);
    }
  }

  /** The next structure, or null if there is none. */
  public @Nullable Object next() {
    boolean found = enumerator.next();
    sandbox.monitor().refuseIfHalted();
    return found ? replay.firstInput(TestCases.of(enumerator.current())) : null;
  }
}
