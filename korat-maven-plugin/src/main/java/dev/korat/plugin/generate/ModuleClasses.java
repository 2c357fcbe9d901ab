package dev.korat.plugin.generate;

import dev.korat.plugin.emit.ClassFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The class files of a module, for the settings that name classes. None is read until one does. */
final class ModuleClasses {
  private final List<Path> classpath;
  private @Nullable List<String> names;

  /** The module's own folder comes first. */
  ModuleClasses(List<Path> classpath) {
    this.classpath = classpath;
  }

  /** Binary names, sorted. Local and anonymous classes have none that a pattern could give. */
  List<String> names() throws IOException {
    if (names == null) {
      names = Files.isDirectory(classpath.get(0)) ? namesIn(classpath.get(0)) : List.of();
    }
    return names;
  }

  List<String> matching(TargetPattern pattern) throws IOException {
    return names().stream().filter(pattern::matchesClass).toList();
  }

  ClassFiles open() throws IOException {
    return new ClassFiles(classpath);
  }

  private static List<String> namesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .map(file -> folder.relativize(file).toString())
          .filter(file -> file.endsWith(".class"))
          .map(file -> file.replaceFirst("\\.class$", "").replace(File.separatorChar, '.'))
          // A hyphen stands in META-INF, module-info and package-info.
          .filter(name -> !name.matches(".*(-|\\$\\d).*"))
          .sorted()
          .toList();
    }
  }
}
