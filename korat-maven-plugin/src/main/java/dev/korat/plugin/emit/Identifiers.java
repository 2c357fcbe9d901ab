package dev.korat.plugin.emit;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.objectweb.asm.Type;

/** Hands out legal Java names that differ from each other. */
final class Identifiers {
  /** Names that would hide a package, clash with a method of Object, or that the tests use. */
  private static final Set<String> RESERVED =
      Set.of(
          "java",
          "javax",
          "org",
          "com",
          "dev",
          "yield",
          "wait",
          "notify",
          "notifyAll",
          "clone",
          "finalize",
          "equals",
          "hashCode",
          "toString",
          "getClass",
          "statics",
          "restoreStatics");

  private static final Pattern FIRST_WORDS = Pattern.compile("^.*(?=\\p{Lu}\\p{Ll})");
  private static final Pattern QUALIFIER = Pattern.compile("^.*[/$]\\d*");

  private final Set<String> taken = new HashSet<>();

  void reserve(String name) {
    taken.add(name);
  }

  /** The name itself if it is free, else the name with the first free number from 2. */
  String fresh(String wanted) {
    String base =
        SourceVersion.isKeyword(wanted) || RESERVED.contains(wanted) ? withArticle(wanted) : wanted;
    String name = base;
    for (int n = 2; !taken.add(name); n++) {
      name = base + n;
    }
    return name;
  }

  /** {@code searchTree} for {@code a.Outer$SearchTree}. */
  static String of(Type type) {
    String name = simpleName(type);
    int capitals = 0;
    while (capitals < name.length() && Character.isUpperCase(name.charAt(capitals))) {
      capitals++;
    }
    // In AVLTree, the last capital starts the next word.
    int head = capitals > 1 && capitals < name.length() ? capitals - 1 : capitals;
    return name.substring(0, head).toLowerCase(Locale.ROOT) + name.substring(head);
  }

  /** {@code tree} for {@code a.Outer$SearchTree}. */
  static String lastWordOf(Type type) {
    if (type.getSort() == Type.ARRAY) {
      return "array";
    }
    if (type.getSort() != Type.OBJECT || type.equals(Code.OBJECT)) {
      return "value";
    }
    return FIRST_WORDS.matcher(of(type)).replaceFirst("").toLowerCase(Locale.ROOT);
  }

  private static String simpleName(Type type) {
    String name = QUALIFIER.matcher(type.getInternalName()).replaceFirst("");
    return SourceVersion.isIdentifier(name) ? name : "object";
  }

  private static String withArticle(String word) {
    return "the" + Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }
}
