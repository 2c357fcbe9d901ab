package dev.korat.jml.translate;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * The variables of one generated method. When it uses a variable of the method that calls it, that
 * variable becomes a parameter.
 */
final class Locals {
  /** Keys of the variables that no declaration in JML stands for. */
  enum Special {
    SELF,
    CALL,
    RESULT,
    THROWN
  }

  private final @Nullable Locals caller;
  private final Map<Object, Code> variables = new HashMap<>();
  private final Map<Object, Code> captured = new LinkedHashMap<>();
  private final Set<String> names;

  /** The callers' names, which a parameter can keep since no local variable takes them. */
  private final Set<String> reserved = new HashSet<>();

  private @Nullable EarlyValues early;

  Locals() {
    this.caller = null;
    // A variable with the name of a package would hide it from a qualified name.
    this.names = new HashSet<>(Set.of("java", "javax", "dev", "org", "com", "net", "_"));
  }

  Locals(Locals caller) {
    this.caller = caller;
    this.names = new HashSet<>(caller.names);
    reserved.addAll(names);
  }

  String newName(CharSequence preferred) {
    String base = JavaTypes.decapitalize(preferred.isEmpty() ? "unnamed" : preferred);
    String name = base;
    for (int n = 2; !SourceVersion.isName(name) || !names.add(name); n++) {
      name = base + n;
    }
    return name;
  }

  /** Declares a variable that can hold values like the given one. */
  Code declare(Object key, CharSequence preferred, Code like) {
    return define(key, like.as("$L", newName(preferred)));
  }

  /** Lets a key stand for an expression. */
  Code define(Object key, Code value) {
    variables.put(key, value);
    return value;
  }

  /** Where the clause that is being translated can put values before the call, if it can. */
  @Nullable EarlyValues early() {
    return caller == null ? early : caller.early();
  }

  void collectIn(@Nullable EarlyValues early) {
    this.early = early;
  }

  boolean declares(Object key) {
    return variables.containsKey(key);
  }

  @Nullable Code find(Object key) {
    Code known = variables.containsKey(key) ? variables.get(key) : captured.get(key);
    Code outer = known != null || caller == null ? null : caller.find(key);
    if (outer == null) {
      return known;
    }
    String text = outer.text().toString();
    Code parameter =
        outer.as(
            "$L",
            reserved.remove(text)
                ? text
                : newName(key instanceof Element e ? e.getSimpleName() : "value"));
    captured.put(key, parameter);
    return parameter;
  }

  /** The parameters, by the key of the caller's variable. */
  Map<Object, Code> captured() {
    return captured;
  }
}
