package dev.korat.jml.syntax;

import dev.korat.jml.api.Position;
import dev.korat.jml.api.Unchecked;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A class, interface, enum or record, and the JML in it.
 *
 * @param modifiers JML modifiers, with the defaults that it takes from the types around it
 */
public record TypeSpec(
    String name,
    String qualifiedName,
    Span span,
    boolean isInterface,
    boolean allowsFields,
    List<String> typeParameters,
    Set<String> modifiers,
    List<JmlClause> clauses,
    List<ModelMember> models,
    List<Field> fields,
    List<Method> methods) {

  /**
   * Where a declaration lies in the Java file.
   *
   * @param last the offset of its last character
   * @param accessStart with accessEnd, its access modifier; empty if it has none
   */
  public record Span(Position name, int last, int accessStart, int accessEnd) {}

  /** What the source says about null, for a reference and for the cells of an array. */
  public enum Nullness {
    UNSTATED,
    NON_NULL,
    NULLABLE,
    /** The array may be null, but not its cells. */
    NULLABLE_ARRAY
  }

  /** A field, or a component of a record. */
  public record Field(String name, Span span, Set<String> modifiers, Nullness nullness) {}

  /** A parameter, with its type as source text. */
  public record Parameter(String type, String name, Nullness nullness) {}

  /**
   * A method or constructor.
   *
   * @param typeParameters as source text, with the angle brackets
   * @param resultType as source text; null for a constructor
   * @param inBody the annotations inside its body
   */
  public record Method(
      String name,
      Span span,
      boolean isStatic,
      String typeParameters,
      @Nullable String resultType,
      List<Parameter> parameters,
      Set<String> modifiers,
      Nullness nullness,
      List<SpecCase> cases,
      List<Unchecked> inBody) {

    public boolean isPure() {
      return Stream.of("pure", "spec_pure", "strictly_pure", "function", "no_state", "heap_free")
          .anyMatch(modifiers::contains);
    }
  }
}
