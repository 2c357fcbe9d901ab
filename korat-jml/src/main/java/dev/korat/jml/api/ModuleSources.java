package dev.korat.jml.api;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * One compiled module whose contracts are wanted.
 *
 * @param preview whether it is compiled with the preview features of the running JDK
 * @param classpath the module's own classes first, then its dependencies
 * @param usesNull whether the module's code sets a field to null, leaves it at null or compares it
 *     with null, given the binary name of the declaring class and the field's name
 */
public record ModuleSources(
    List<Path> sourceRoots,
    Charset encoding,
    boolean preview,
    List<Path> classpath,
    BiPredicate<String, String> usesNull) {}
