package dev.korat.plugin.emit;

import com.palantir.javapoet.ClassName;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Hands out class names that differ from each other, even on a file system that ignores case. */
public final class ClassNames {
  private final Set<String> taken = new HashSet<>();

  /** A name in the subject's package, with a number between its two parts if it needs one. */
  ClassName fresh(Subject subject, String stem, String suffix) {
    String home = subject.packageName();
    String name = stem + suffix;
    for (int n = 2; !taken.add((home + "." + name).toLowerCase(Locale.ROOT)); n++) {
      name = stem + "_" + n + suffix;
    }
    return ClassName.get(home, name);
  }
}
