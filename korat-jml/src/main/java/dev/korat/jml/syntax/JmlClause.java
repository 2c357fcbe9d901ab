package dev.korat.jml.syntax;

import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Position;
import dev.korat.jml.api.Problem;
import dev.korat.jml.scan.Token;
import dev.korat.jml.syntax.Node.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parsed clause. Cases that share a clause share this object, so it is compared by identity. */
public final class JmlClause {
  /** What a clause says, and with that what its operands are. */
  public enum Kind {
    REQUIRES,
    ENSURES,
    /** Declares the exception; its operand is the condition, if there is one. */
    SIGNALS,
    /** Its operands are types. */
    SIGNALS_ONLY,
    /** Its operands are locations. */
    ASSIGNABLE,
    /** Declares a variable; its operand is the value. */
    OLD,
    INVARIANT,
    CONSTRAINT,
    INITIALLY,
    /** Its operands are the model field and its value. */
    REPRESENTS,
    /** From {@code in} or {@code maps}: a location, then the data groups that hold it. */
    MEMBER,
    /** A clause that is only read. */
    OTHER
  }

  private final Kind kind;
  private final List<Token> tokens;
  private final List<Node> operands;
  private final @Nullable Variable variable;
  private final @Nullable String obstacle;
  private List<JmlClause> declarations = List.of();
  private MethodList methods = MethodList.ALL;
  private boolean isStatic;

  JmlClause(
      Kind kind,
      List<Token> tokens,
      List<Node> operands,
      @Nullable Variable variable,
      @Nullable String obstacle) {
    this.kind = kind;
    this.tokens = tokens.getLast().is(";") ? tokens.subList(0, tokens.size() - 1) : tokens;
    this.operands = operands;
    this.variable = variable;
    this.obstacle = obstacle;
  }

  public Kind kind() {
    return kind;
  }

  public List<Token> tokens() {
    return tokens;
  }

  public List<Node> operands() {
    return operands;
  }

  public @Nullable Variable variable() {
    return variable;
  }

  /** Why the clause cannot be run, if its syntax alone shows that. */
  public @Nullable String obstacle() {
    return obstacle;
  }

  /** The {@code old} declarations that are in scope. */
  public List<JmlClause> declarations() {
    return declarations;
  }

  void setDeclarations(List<JmlClause> declarations) {
    this.declarations = declarations;
  }

  public boolean isStatic() {
    return isStatic;
  }

  void setStatic(boolean isStatic) {
    this.isStatic = isStatic;
  }

  /** Whether a constraint binds a method, given with the simple names of its parameter types. */
  public boolean binds(String method, List<String> parameterTypes) {
    return methods.has(method, parameterTypes);
  }

  void setMethods(MethodList methods) {
    this.methods = methods;
  }

  public Clause typed() {
    return new Clause(Token.typed(tokens), tokens.get(0).position());
  }

  /** An error at one place in this clause. */
  public Problem problem(Position at, String message) {
    return new Problem(new Clause(Token.typed(tokens), at), message);
  }
}
