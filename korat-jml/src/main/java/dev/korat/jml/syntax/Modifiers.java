package dev.korat.jml.syntax;

import static dev.korat.jml.syntax.JavaOutline.last;
import static dev.korat.jml.syntax.JavaOutline.start;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithAnnotations;
import com.github.javaparser.ast.type.Type;
import dev.korat.jml.scan.ScannedFile;
import dev.korat.jml.scan.Token;
import dev.korat.jml.syntax.TypeSpec.Nullness;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Reads JML modifiers, whether they are written as comments or as Java annotations. */
final class Modifiers {
  private static final Map<String, String> ANNOTATIONS =
      Map.ofEntries(
          Map.entry("Nullable", "nullable"),
          Map.entry("CheckForNull", "nullable"),
          Map.entry("NonNull", "non_null"),
          Map.entry("Nonnull", "non_null"),
          Map.entry("NotNull", "non_null"),
          Map.entry("NullableByDefault", "nullable_by_default"),
          Map.entry("NonNullByDefault", "non_null_by_default"),
          Map.entry("Pure", "pure"),
          Map.entry("Helper", "helper"),
          Map.entry("SpecPublic", "spec_public"),
          Map.entry("SpecProtected", "spec_protected"),
          Map.entry("SpecJavaMath", "spec_java_math"));

  private final String skeleton;

  Modifiers(ScannedFile source) {
    this.skeleton = source.skeleton();
  }

  Set<String> of(Node declaration, List<Token> comments) {
    Set<String> modifiers =
        comments.stream().map(Token::text).collect(Collectors.toCollection(HashSet::new));
    if (declaration instanceof NodeWithAnnotations<?> annotated) {
      annotated.getAnnotations().forEach(annotation -> modifiers.add(word(annotation)));
    }
    return modifiers;
  }

  /** What the modifiers before and inside a type say about the declared value. */
  Nullness nullness(Node declaration, Type type, List<Token> comments) {
    SortedMap<Integer, String> marks = new TreeMap<>();
    comments.forEach(token -> marks.put(token.end(), token.text()));
    List<AnnotationExpr> annotations = new ArrayList<>(type.findAll(AnnotationExpr.class));
    if (declaration instanceof NodeWithAnnotations<?> annotated) {
      annotations.addAll(annotated.getAnnotations());
    }
    annotations.forEach(annotation -> marks.put(last(annotation) + 1, word(annotation)));
    for (Map.Entry<Integer, String> mark : marks.entrySet()) {
      int end = mark.getKey();
      if (!mark.getValue().matches("nullable|non_null") || inTypeArguments(start(type), end)) {
        continue;
      }
      if (mark.getValue().equals("non_null")) {
        return Nullness.NON_NULL;
      }
      return skeleton.substring(end).stripLeading().startsWith("[")
          ? Nullness.NULLABLE_ARRAY
          : Nullness.NULLABLE;
    }
    return Nullness.UNSTATED;
  }

  private boolean inTypeArguments(int typeStart, int offset) {
    return typeStart < offset
        && skeleton
                .substring(typeStart, offset)
                .chars()
                .map(c -> c == '<' ? 1 : c == '>' ? -1 : 0)
                .sum()
            > 0;
  }

  private static String word(AnnotationExpr annotation) {
    return ANNOTATIONS.getOrDefault(annotation.getName().getIdentifier(), "");
  }
}
