package dev.korat.jml.syntax;

import dev.korat.jml.scan.ScannedFile;
import java.util.List;

/**
 * A Java file and all its JML.
 *
 * @param importOffset where further imports can go
 * @param imports what the specifications import beyond the Java file's own, as source text
 * @param modelTypes the names of the types that are declared in JML comments
 * @param types nested ones too
 */
public record FileSpec(
    ScannedFile source,
    boolean hasJml,
    int importOffset,
    List<String> imports,
    List<String> modelTypes,
    List<TypeSpec> types) {
  /** Whether the file says anything itself, as opposed to inheriting. */
  public boolean isAnnotated() {
    return hasJml || source.declaresRepOk();
  }
}
