package dev.korat.plugin.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The source of one top-level class, without a header.
 *
 * @param className its binary name
 */
public record JavaSource(String className, String text) {
  private static final Pattern JAVA_LANG_IMPORT =
      Pattern.compile("^import java\\.lang\\.(\\w+);\n", Pattern.MULTILINE);

  /** Finishes a class that was written from the given viewpoint, and imports static methods. */
  static JavaSource of(
      ClassName name, TypeSpec.Builder type, Viewpoint view, ClassName owner, Set<String> statics) {
    if (!view.warnings().isEmpty()) {
      AnnotationSpec.Builder suppress = AnnotationSpec.builder(SuppressWarnings.class);
      view.warnings().forEach(warning -> suppress.addMember("value", "$S", warning));
      type.addAnnotation(suppress.build());
    }
    type.alwaysQualify(view.notImportable().toArray(String[]::new));
    JavaFile.Builder file = JavaFile.builder(name.packageName(), type.build());
    statics.forEach(method -> file.addStaticImport(owner, method));
    // An import from java.lang is noise, unless a class of this package has the same name.
    return new JavaSource(
        name.reflectionName(),
        JAVA_LANG_IMPORT
            .matcher(file.build().toString())
            .replaceAll(line -> view.declares(line.group(1)) ? "$0" : ""));
  }

  /** Relative to a source root. */
  public String path() {
    return className.replace('.', '/') + ".java";
  }

  public String simpleName() {
    return className.substring(className.lastIndexOf('.') + 1);
  }
}
