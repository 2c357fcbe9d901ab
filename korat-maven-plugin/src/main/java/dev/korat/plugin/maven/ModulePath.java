package dev.korat.plugin.maven;

import dev.korat.plugin.generate.Project;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Opens the modules that a named module requires to its tests. A contract copies its input by
 * reflection to answer {@code \old} and frames. The search runs on the class path and sees every
 * field; a test that saw fewer would fail on correct code.
 */
final class ModulePath {
  private ModulePath() {}

  /** Writes a file of options for the JVM of the tests, if it needs any. */
  static Optional<Path> writeOpenings(Project project) throws IOException {
    List<String> options = openings(project);
    if (options.isEmpty()) {
      return Optional.empty();
    }
    Path file = project.report().resolveSibling("add-opens.txt");
    // The launcher reads such a file in the encoding of the system.
    byte[] content =
        (String.join("\n", options) + "\n")
            .getBytes(Charset.forName(System.getProperty("native.encoding")));
    if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), content)) {
      Files.write(file, content);
    }
    return Optional.of(file);
  }

  private static List<String> openings(Project project) throws IOException {
    JavaModule own = JavaModule.in(project.classes()).orElse(null);
    if (own == null) {
      return List.of();
    }
    Map<String, JavaModule> unseen = new HashMap<>();
    for (Path library : project.libraries()) {
      JavaModule.in(library).ifPresent(module -> unseen.putIfAbsent(module.name(), module));
    }
    List<String> options = new ArrayList<>();
    for (Deque<String> due = new ArrayDeque<>(own.requires()); !due.isEmpty(); ) {
      JavaModule module = unseen.remove(due.remove());
      if (module != null) {
        due.addAll(module.requires());
        for (String name : module.closed()) {
          options.add("--add-opens=%s/%s=%s".formatted(module.name(), name, own.name()));
        }
      }
    }
    return List.copyOf(options);
  }
}
