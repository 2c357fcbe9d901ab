package dev.korat.jml.scan;

import dev.korat.jml.api.ModuleSources;
import dev.korat.jml.api.Problem;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Picks the files that have JML or a repOK, those that may inherit from them, and those of the
 * classes that are to be tested without a specification.
 */
public final class SourceFinder {
  /**
   * A Java file that matters.
   *
   * @param companion the {@code .jml} file beside it
   */
  public record Found(ScannedFile java, @Nullable ScannedFile companion) {
    public boolean isAnnotated() {
      return companion != null || java.hasJml() || java.declaresRepOk();
    }
  }

  private static final Pattern HINT = Pattern.compile("/[/*][ \\t\\w+-]*+@|[rR][eE][pP][oO][kK]");
  private static final Pattern SUPERTYPES =
      Pattern.compile("\\b(?:extends|implements)\\b([^{;]*+)");
  private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{javaJavaIdentifierPart}]++");

  private final ModuleSources module;
  private final SortedMap<Path, Found> found = new TreeMap<>();
  private final Map<Path, Set<String>> supertypesOfOthers = new TreeMap<>();
  private final List<Problem> warnings;
  private final NamedClasses named;

  private SourceFinder(ModuleSources module, List<Problem> warnings) {
    this.module = module;
    this.warnings = warnings;
    this.named = new NamedClasses(module.unspecified());
  }

  /** The files in the order of their paths. */
  public static List<Found> find(ModuleSources module, List<Problem> warnings) throws IOException {
    SourceFinder finder = new SourceFinder(module, warnings);
    for (Path path : javaFiles(module.sourceRoots())) {
      finder.consider(path);
    }
    finder.addHeirs();
    finder.addNamed();
    return List.copyOf(finder.found.values());
  }

  private static Set<Path> javaFiles(List<Path> roots) throws IOException {
    Set<Path> files = new TreeSet<>();
    for (Path root : roots) {
      if (Files.isDirectory(root)) {
        try (Stream<Path> all = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
          all.filter(p -> p.toString().endsWith(".java") && !p.toString().endsWith("-info.java"))
              .filter(Files::isRegularFile)
              .forEach(files::add);
        }
      }
    }
    return files;
  }

  private void consider(Path path) throws IOException {
    String text = read(path);
    named.index(path, text);
    Path beside = path.resolveSibling(path.getFileName().toString().replaceAll("java$", "jml"));
    ScannedFile companion = Files.isRegularFile(beside) ? scan(beside, read(beside)) : null;
    if (companion != null || HINT.matcher(text).find()) {
      Found file = new Found(scan(path, text), companion);
      warnings.addAll(file.java().warnings());
      if (companion != null) {
        warnings.addAll(companion.warnings());
      }
      if (file.isAnnotated()) {
        found.put(path, file);
        return;
      }
    }
    Set<String> supertypes = supertypes(text);
    if (!supertypes.isEmpty()) {
      supertypesOfOthers.put(path, supertypes);
    }
  }

  private static Set<String> supertypes(String text) {
    Set<String> supertypes = new HashSet<>();
    for (Matcher header = SUPERTYPES.matcher(text); header.find(); ) {
      NOT_A_WORD.splitAsStream(header.group(1)).forEach(supertypes::add);
    }
    return supertypes;
  }

  private void addHeirs() throws IOException {
    Deque<Found> pending = new ArrayDeque<>(found.values());
    while (!pending.isEmpty()) {
      Set<String> names = pending.remove().java().typeNames();
      for (Map.Entry<Path, Set<String>> other : supertypesOfOthers.entrySet()) {
        Path path = other.getKey();
        if (!Collections.disjoint(other.getValue(), names) && !found.containsKey(path)) {
          Found heir = new Found(scan(path, read(path)), null);
          found.put(path, heir);
          pending.add(heir);
        }
      }
    }
  }

  /** The files of their supertypes come too, for the places and parameters of what they inherit. */
  private void addNamed() throws IOException {
    Deque<Path> pending = new ArrayDeque<>();
    for (Path path : named.candidates()) {
      Found file = foundOrRead(path);
      if (named.isWanted(file.java())) {
        found.put(path, file);
        pending.add(path);
      }
    }
    Set<Path> seen = new HashSet<>(pending);
    while (!pending.isEmpty()) {
      ScannedFile heir = foundOrRead(pending.remove()).java();
      for (Path path : named.declaring(supertypes(heir.skeleton()))) {
        if (seen.add(path)) {
          found.put(path, foundOrRead(path));
          pending.add(path);
        }
      }
    }
  }

  private Found foundOrRead(Path path) throws IOException {
    Found known = found.get(path);
    return known != null ? known : new Found(scan(path, read(path)), null);
  }

  private String read(Path path) throws IOException {
    // Unlike Files.readString, this survives a stray byte in a comment, as javac does.
    return new String(Files.readAllBytes(path), module.encoding());
  }

  private static ScannedFile scan(Path path, String text) {
    return new ScannedFile(new SourceFile(path, text));
  }
}
