package dev.korat.jml.syntax;

import dev.korat.jml.scan.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The methods that a constraint binds: those after {@code for}, or all but those after {@code for
 * !}.
 */
record MethodList(boolean excludes, List<Entry> entries) {
  static final MethodList ALL = new MethodList(true, List.of());

  /** The parameters are simple type names; null stands for every overload. */
  record Entry(String name, @Nullable List<String> parameters) {
    boolean matches(String method, List<String> types) {
      List<String> listed = parameters == null ? types : parameters;
      return name.equals(method)
          && listed.size() == types.size()
          && IntStream.range(0, types.size()).allMatch(i -> fits(listed.get(i), types.get(i)));
    }

    /** An override may have another name, or a class, in the place of a type variable. */
    private static boolean fits(String listed, String type) {
      String variable = "\\p{Lu}[\\p{Lu}\\d]*(\\[])*";
      return listed.equals(type) || listed.matches(variable) || type.matches(variable);
    }
  }

  /** Reads what follows {@code for}. */
  static MethodList parse(Cursor in, TypeParser types) {
    if (in.skip("\\everything")) {
      return ALL;
    }
    if (in.skip("\\nothing")) {
      return new MethodList(false, List.of());
    }
    boolean excludes = in.skip("!");
    List<Entry> entries = new ArrayList<>();
    do {
      in.skip("new");
      Token name = in.name();
      while (in.skip(".")) {
        if (in.skip("*")) {
          return new MethodList(!excludes, List.of());
        }
        name = in.name();
      }
      entries.add(new Entry(name.text(), in.skip("(") ? parameters(in, types) : null));
    } while (in.skip(","));
    return new MethodList(excludes, entries);
  }

  private static List<String> parameters(Cursor in, TypeParser types) {
    List<String> names = new ArrayList<>();
    while (!in.skip(")")) {
      if (!names.isEmpty()) {
        in.expect(",");
      }
      String type = text(types.type()) + (in.skip("...") ? "[]" : "");
      names.add(type.replaceAll("<.*>", "").replaceAll(".*\\.", ""));
      if (in.peek().isWord()) {
        in.next();
      }
    }
    return names;
  }

  private static String text(Node type) {
    return type instanceof Node.Java java
        ? String.join("", java.parts().stream().map(MethodList::text).toList())
        : ((Node.Leaf) type).token().text();
  }

  boolean has(String method, List<String> parameterTypes) {
    return excludes != entries.stream().anyMatch(entry -> entry.matches(method, parameterTypes));
  }
}
