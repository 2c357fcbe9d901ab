package dev.korat.plugin.maven;

import dev.korat.engine.analysis.ClassFormat;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.ModuleNode;
import org.objectweb.asm.tree.ModuleRequireNode;

/**
 * A named Java module. The JDK's own reader would refuse one that a newer toolchain compiled.
 *
 * @param requires the modules that it needs at run time
 * @param closed its packages, unless the whole module is open
 */
record JavaModule(String name, List<String> requires, Set<String> closed) {
  private static final String DESCRIPTOR = "module-info.class";

  /** The module in a folder or jar, if it declares one. An automatic module is open anyway. */
  static Optional<JavaModule> in(Path entry) throws IOException {
    if (!Files.isRegularFile(entry)) {
      return under(entry);
    }
    if (!entry.toString().endsWith(".jar")) {
      return Optional.empty();
    }
    try (FileSystem jar = FileSystems.newFileSystem(entry, Map.of("releaseVersion", "runtime"))) {
      return under(jar.getPath("/"));
    }
  }

  private static Optional<JavaModule> under(Path root) throws IOException {
    Path file = root.resolve(DESCRIPTOR);
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    ClassNode descriptor = new ClassNode();
    ClassFormat.reader(Files.readAllBytes(file), file.toUri()).accept(descriptor, 0);
    ModuleNode module = descriptor.module;
    return Optional.of(
        new JavaModule(
            module.name,
            Objects.requireNonNullElse(module.requires, List.<ModuleRequireNode>of()).stream()
                .filter(other -> (other.access & Opcodes.ACC_STATIC_PHASE) == 0)
                .map(other -> other.module)
                .toList(),
            (module.access & Opcodes.ACC_OPEN) == 0 ? packagesUnder(root) : new TreeSet<>()));
  }

  private static Set<String> packagesUnder(Path root) throws IOException {
    Set<String> packages = new TreeSet<>();
    try (Stream<Path> files = Files.walk(root)) {
      files
          .filter(file -> file.toString().endsWith(".class"))
          .map(file -> root.relativize(file.getParent()).toString().replaceAll("[/\\\\]", "."))
          .filter(name -> !name.isEmpty() && !name.startsWith("META-INF"))
          .forEach(packages::add);
    }
    return packages;
  }
}
