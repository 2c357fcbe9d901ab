package dev.korat.jml.scan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the files that declare some classes, whatever the files are called. It goes by the text
 * alone, so a word in a comment can add a file, which is then read in vain.
 */
final class NamedClasses {
  private static final Pattern DECLARATION =
      Pattern.compile(
          "\\b(?:class|interface|enum|record)\\b(?=(?:\\s|/\\*(?s:.*?)\\*/|//.*+)++(\\p{javaJavaIdentifierPart}++))");

  /** By package, the names that the top-level classes around the wanted ones may have. */
  private final Map<String, Set<String>> wanted = new HashMap<>();

  private final Map<String, List<Path>> declaring = new HashMap<>();

  NamedClasses(Set<String> binaryNames) {
    for (String name : binaryNames) {
      int dot = name.lastIndexOf('.');
      Set<String> names =
          wanted.computeIfAbsent(name.substring(0, Math.max(dot, 0)), key -> new HashSet<>());
      // A dollar sign may also be a part of a class's own name.
      for (int end = name.length(); end > dot + 1; end = name.lastIndexOf('$', end - 1)) {
        names.add(name.substring(dot + 1, end));
      }
    }
  }

  /** Notes what a file declares. With no class to find, it does nothing. */
  void index(Path path, String text) {
    if (!wanted.isEmpty()) {
      for (Matcher type = DECLARATION.matcher(text); type.find(); ) {
        declaring.computeIfAbsent(type.group(1), name -> new ArrayList<>()).add(path);
      }
    }
  }

  /** The files that may declare a wanted class, if their package is right. */
  Set<Path> candidates() {
    Set<Path> paths = new TreeSet<>();
    wanted.values().forEach(names -> paths.addAll(declaring(names)));
    return paths;
  }

  /** The files that declare a class with one of some simple names. */
  Set<Path> declaring(Set<String> names) {
    Set<Path> paths = new TreeSet<>();
    names.forEach(name -> paths.addAll(declaring.getOrDefault(name, List.of())));
    return paths;
  }

  boolean isWanted(ScannedFile file) {
    Set<String> names = wanted.getOrDefault(file.packageName(), Set.of());
    return file.typeNames().stream().anyMatch(names::contains);
  }
}
