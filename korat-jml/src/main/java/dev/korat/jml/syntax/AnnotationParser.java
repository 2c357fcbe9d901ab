package dev.korat.jml.syntax;

import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Problem;
import dev.korat.jml.scan.Keywords;
import dev.korat.jml.scan.Token;
import dev.korat.jml.syntax.Node.Java;
import dev.korat.jml.syntax.Node.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The JML comments between one Java declaration and the body of the next: declarations of their
 * own, then the specification and modifiers of the declaration that follows.
 */
final class AnnotationParser {
  /** What a run of comments holds. */
  record Annotations(
      List<JmlClause> clauses,
      List<ModelMember> models,
      List<String> imports,
      List<String> modelTypes,
      List<SpecCase> cases,
      List<Token> modifiers) {
    Annotations() {
      this(
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>());
    }
  }

  private final Annotations found = new Annotations();
  private final Cursor in;
  private final Findings findings;
  private final ExpressionParser expressions;
  private final ClauseParser clauses;
  private final CaseParser cases;
  private List<Token> fields;

  private AnnotationParser(List<Token> tokens, List<Token> fields, Findings findings) {
    this.in = new Cursor(tokens);
    this.fields = fields;
    this.findings = findings;
    this.expressions = new ExpressionParser(in);
    this.clauses = new ClauseParser(in, expressions, findings);
    this.cases = new CaseParser(in, clauses, this::skipBetweenClauses);
  }

  /** Takes the names of the fields that the declaration before the comments declares. */
  static Annotations parse(List<Token> tokens, List<Token> fields, Findings findings) {
    return tokens.isEmpty()
        ? new Annotations()
        : new AnnotationParser(tokens, fields, findings).all();
  }

  private Annotations all() {
    while (!in.atEnd()) {
      int start = in.index();
      try {
        item();
      } catch (Rejection rejection) {
        int reached = in.index();
        String reason = clauses.recover(start, rejection);
        findings.unchecked(typed(start), reason);
        if (in.index() < reached) {
          // Cases that do not nest as they should leave no safe place to go on from.
          break;
        }
      }
    }
    for (List<Token> annotation : expressions.statements().annotations()) {
      findings.unchecked(
          new Clause(Token.typed(annotation), annotation.get(0).position()),
          "annotations inside a body are not run");
    }
    return found;
  }

  private void item() {
    String word = in.keyword();
    boolean declares = found.modifiers().stream().anyMatch(m -> m.is("model") || m.is("ghost"));
    if (Keywords.MODIFIERS.contains(word)) {
      found.modifiers().add(in.next());
    } else if (in.at("import")) {
      modelImport();
    } else if (declares) {
      member();
    } else if (Keywords.DECLARATIONS.contains(word)
        || (Keywords.CLAUSES.contains(word) && !in.atCaseClause())) {
      boolean isStatic = takeModifiers().contains("static");
      for (JmlClause clause : clauses.clause(fields)) {
        clause.setStatic(isStatic);
        found.clauses().add(clause);
      }
    } else if (Keywords.CASES.contains(word) || Keywords.CLAUSES.contains(word)) {
      found.cases().addAll(cases.next());
    } else if (in.at("nowarn")) {
      in.skipClause();
    } else if (!in.skip(";") && !skipForeign()) {
      throw Keywords.isKeyword(in.peek())
          ? Rejection.error(
              in.peek(), in.peek().text() + " belongs inside a method's body. Move it there.")
          : Keywords.nearMiss(in.peek())
              .map(meant ->
                  Rejection.error(
                      in.peek(),
                      "JML has no keyword " + in.peek().text() + ". Write " + meant + "."))
              .orElseGet(() -> in.expected("a JML keyword"));
    }
  }

  /** Removes the modifiers that directly precede the cursor in its comment. */
  private Set<String> takeModifiers() {
    Set<String> taken = new HashSet<>();
    List<Token> modifiers = found.modifiers();
    for (int back = -1; !modifiers.isEmpty() && !in.peek(back + 1).opensComment(); back--) {
      if (!modifiers.getLast().equals(in.peek(back))) {
        break;
      }
      taken.add(modifiers.removeLast().text());
    }
    return taken;
  }

  private void skipBetweenClauses() {
    while (true) {
      int count = 0;
      while (Keywords.MODIFIERS.contains(in.peek(count).text())) {
        count++;
      }
      if (count > 0 && Keywords.CLAUSES.contains(Keywords.canonical(in.peek(count).text()))) {
        found.modifiers().add(in.next());
      } else if (in.at("name") && in.peek(1).kind() == Token.Kind.LITERAL) {
        // KeY lets a case have a name.
        in.skipClause();
      } else if (!in.skip(";") && !skipForeign()) {
        return;
      }
    }
  }

  /** Reads past a comment that has the marks of JML but is something else. */
  private boolean skipForeign() {
    Token first = in.peek();
    if (in.atEnd()
        || !first.opensComment()
        || Keywords.isKeyword(first)
        || Keywords.nearMiss(first).isPresent()) {
      return false;
    }
    int start = in.index();
    do {
      in.next();
    } while (!in.peek().opensComment());
    if (in.previous().is(";") && !first.file().text().startsWith("@", first.start() - 1)) {
      findings.warn(
          new Problem(
              typed(start),
              "This comment is not checked, since it does not start with a JML keyword. Add one, or remove the @."));
    }
    return true;
  }

  private void modelImport() {
    takeModifiers();
    int start = in.index();
    in.next();
    in.skip("static");
    do {
      in.name();
    } while (in.skip(".") && !in.skip("*"));
    found.imports().add(Token.typed(in.since(start)) + ";");
    in.endClause();
  }

  private void member() {
    int start = in.index();
    Set<String> modifiers = found.modifiers().stream().map(Token::text).collect(Collectors.toSet());
    List<SpecCase> spec = List.copyOf(found.cases());
    found.modifiers().clear();
    found.cases().clear();
    if (in.at("class") || in.at("interface") || in.at("enum")) {
      found.modelTypes().add(in.peek(1).text());
      throw Rejection.cannotRun(in.peek(), "a model type is not run");
    }
    if (in.peek(1).is("(")) {
      spec.forEach(c ->
          c.clauses()
              .forEach(
                  clause -> findings.unchecked(clause.typed(), "a model constructor is not run")));
      throw Rejection.cannotRun(in.peek(), "a model constructor is not run");
    }
    List<Node> typeParameters = new ArrayList<>();
    if (in.at("<") && !expressions.types().arguments(typeParameters)) {
      throw in.expected("a type parameter");
    }
    Node type = expressions.types().type();
    if (in.peek(1).is("(")) {
      method(start, modifiers, new Java(typeParameters), new Variable(type, in.name(), null), spec);
      return;
    }
    List<Variable> variables = fieldNames(type);
    for (Variable variable : variables) {
      found
          .models()
          .add(
              new ModelMember(
                  typed(start), modifiers, Node.of(), variable, null, null, List.of(), null));
    }
    fields = variables.stream().map(Variable::name).toList();
  }

  /** An initial value belongs to a ghost field, which is not run, so it is read past. */
  private List<Variable> fieldNames(Node type) {
    List<Variable> variables = new ArrayList<>();
    do {
      Token name = in.name();
      variables.add(new Variable(expressions.types().withDimensions(type), name, null));
      if (in.skip("=")) {
        for (int open = 0; !in.atEnd() && (open > 0 || !(in.at(";") || startsDeclarator())); ) {
          open += in.next().nesting();
        }
      }
    } while (in.skip(","));
    in.endClause();
    return variables;
  }

  private boolean startsDeclarator() {
    return in.at(",") && in.peek(2).text().matches("[=;]");
  }

  private void method(
      int start, Set<String> modifiers, Node typeParameters, Variable result, List<SpecCase> spec) {
    List<Variable> parameters = new ArrayList<>();
    in.expect("(");
    while (!in.skip(")")) {
      if (!parameters.isEmpty()) {
        in.expect(",");
      }
      Node type = expressions.types().type();
      Node whole = in.at("...") ? Node.of(type, in.take()) : type;
      Token name = in.name();
      parameters.add(new Variable(expressions.types().withDimensions(whole), name, null));
    }
    Clause header = typed(start);
    while (in.skip("throws") || in.skip(",")) {
      expressions.types().type();
    }
    Node body = null;
    String obstacle = null;
    int bodyStart = in.index();
    try {
      if (in.at("{")) {
        body = expressions.statements().body(result.isBigint());
      } else {
        in.endClause();
      }
    } catch (Rejection rejection) {
      obstacle = clauses.recover(bodyStart, rejection);
    }
    found
        .models()
        .add(
            new ModelMember(
                header, modifiers, typeParameters, result, parameters, body, spec, obstacle));
  }

  private Clause typed(int start) {
    List<Token> tokens = in.since(start);
    return new Clause(Token.typed(tokens).replaceAll(";$", ""), tokens.get(0).position());
  }
}
