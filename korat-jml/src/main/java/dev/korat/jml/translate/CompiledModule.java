package dev.korat.jml.translate;

import dev.korat.jml.api.ModuleSources;
import dev.korat.jml.check.Program;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** What the files of a module show and javac's model does not. */
final class CompiledModule {
  private final ModuleSources module;
  private final Program program;
  private final Map<String, Boolean> files = new HashMap<>();

  CompiledModule(ModuleSources module, Program program) {
    this.module = module;
    this.program = program;
  }

  boolean usesNull(TypeElement owner, String field) {
    return module.usesNull().test(binaryName(owner), field);
  }

  boolean namesAsUnspecified(TypeElement type) {
    return module.unspecified().contains(binaryName(type));
  }

  String binaryName(TypeElement type) {
    return program.elements().getBinaryName(type).toString();
  }

  /** Whether a class belongs to this module, and not to a dependency or the JDK. */
  boolean owns(TypeElement type) {
    return program.source(type) != null || hasClass(binaryName(type));
  }

  boolean hasClass(String binaryName) {
    return exists(
        module.classpath().stream().limit(1).toList(), binaryName.replace('.', '/') + ".class");
  }

  /** Whether a top-level class lies in a file of another name, which javac warns about naming. */
  boolean isAuxiliary(TypeElement type) {
    Program.Source source = program.source(type);
    return source != null
        ? !source.file().source().file().path().endsWith(type.getSimpleName() + ".java")
        : !exists(module.sourceRoots(), binaryName(type).replace('.', '/') + ".java");
  }

  /** The field of an inner class that holds the enclosing object; javac may have left it out. */
  Optional<String> outerField(TypeElement inner) {
    int depth = 0;
    for (Element e = JavaTypes.owner(inner); JavaTypes.isInner(e); e = JavaTypes.owner(e)) {
      depth++;
    }
    String name = "this$" + depth;
    Path file = module.classpath().get(0).resolve(binaryName(inner).replace('.', '/') + ".class");
    try {
      boolean declared =
          !Files.isRegularFile(file)
              || Files.readString(file, StandardCharsets.ISO_8859_1).contains(name);
      return declared ? Optional.of(name) : Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean exists(List<Path> roots, String path) {
    return files.computeIfAbsent(
        path, p -> roots.stream().anyMatch(root -> new File(root.toFile(), p).isFile()));
  }
}
