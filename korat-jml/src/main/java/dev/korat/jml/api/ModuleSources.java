package dev.korat.jml.api;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;

/**
 * One compiled module whose contracts are wanted.
 *
 * @param preview whether it is compiled with the preview features of the running JDK
 * @param classpath the module's own classes first, then its dependencies
 * @param usesNull whether the module's code sets a field to null, leaves it at null or compares it
 *     with null, given the binary name of the declaring class and the field's name
 * @param unspecified binary names of the classes that get targets even if they have no JML and no
 *     {@code repOK}
 */
public record ModuleSources(
    List<Path> sourceRoots,
    Charset encoding,
    boolean preview,
    List<Path> classpath,
    BiPredicate<String, String> usesNull,
    Set<String> unspecified) {

  /** A module in which only classes with a specification get targets. */
  public ModuleSources(
      List<Path> sourceRoots,
      Charset encoding,
      boolean preview,
      List<Path> classpath,
      BiPredicate<String, String> usesNull) {
    this(sourceRoots, encoding, preview, classpath, usesNull, Set.of());
  }
}
