package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import dev.korat.jml.translate.Inputs.Input;
import dev.korat.jml.translate.Locals.Special;
import dev.korat.support.GeneralContracts;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Hands the outcome of a call to {@link GeneralContracts}, in a class with no specification. */
final class GeneralChecks {
  /** Which of the general contracts a method has. */
  enum Role {
    ORDINARY,
    EQUALS,
    HASH_CODE,
    TO_STRING,
    COMPARE_TO,
    /** A {@code compareTo} that does not take its own class, and so defines no order on it. */
    COMPARE_TO_OTHER;

    static Role of(ExecutableElement method, ContractFile file) {
      if (overrides(method, Comparable.class, file)) {
        TypeElement subject = file.subject;
        ExecutableType seen =
            (ExecutableType)
                file.program.types().asMemberOf((DeclaredType) subject.asType(), method);
        return file.types.isA(subject.asType(), seen.getParameterTypes().get(0))
            ? COMPARE_TO
            : COMPARE_TO_OTHER;
      }
      return switch (overrides(method, Object.class, file)
          ? method.getSimpleName().toString()
          : "") {
        case "equals" -> EQUALS;
        case "hashCode" -> HASH_CODE;
        case "toString" -> TO_STRING;
        default -> ORDINARY;
      };
    }

    private static boolean overrides(ExecutableElement method, Class<?> type, ContractFile file) {
      TypeElement owner = file.types.element(file.types.of(type));
      return file.types.isA(file.subject, owner)
          && ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
              .anyMatch(other -> file.program.elements().overrides(method, other, file.subject));
    }

    /** Whether transitivity takes one more object. */
    boolean needsThird() {
      return this == EQUALS || this == COMPARE_TO;
    }
  }

  private final MethodContract contract;
  private final Role role;
  private final Inputs inputs;
  private final Scope scope;

  GeneralChecks(MethodContract contract, Inputs inputs, Scope scope) {
    this.contract = contract;
    this.role = Role.of(contract.method(), scope.file());
    this.inputs = inputs;
    this.scope = scope;
  }

  CodeBlock afterThrow() {
    CodeBlock thrown = scope.variable(Special.THROWN).text();
    return switch (role) {
      case ORDINARY -> judge("ofThrown($L, new $T[] {$L})", thrown, Object.class, nullable());
      case EQUALS, HASH_CODE, TO_STRING -> judge("ofThrownBy($S, $L)", contract.name(), thrown);
      case COMPARE_TO, COMPARE_TO_OTHER ->
          judge("ofThrownByCompareTo($L, $L, $L)", thrown, input(0), input(1));
    };
  }

  CodeBlock afterReturn(@Nullable Code result) {
    if (result == null) {
      return CodeBlock.of("");
    }
    return switch (role) {
      case ORDINARY, COMPARE_TO_OTHER -> CodeBlock.of("");
      case TO_STRING -> judge("ofToString($L)", result.text());
      case HASH_CODE -> judge("ofHashCode($L, $L)", result.text(), input(0));
      case EQUALS -> relation("ofEquals", result);
      case COMPARE_TO -> relation("ofCompareTo", result);
    };
  }

  private CodeBlock relation(String method, Code result) {
    String name = inputs.all().get(1).name();
    return judge(
        "$L($L, $L, $S, $L, $L)", method, result.text(), input(0), name, input(1), input(2));
  }

  private CodeBlock input(int index) {
    return scope.variable(inputs.keys().get(index)).text();
  }

  private CodeBlock nullable() {
    List<Input> nullable =
        inputs.arguments().stream()
            .filter(input -> !input.type().getKind().isPrimitive())
            .filter(input -> NullRules.isNullable(input.nullness()))
            .toList();
    return Code.list(nullable.stream().map(input -> scope.variable(input.key())).toList());
  }

  private CodeBlock judge(String format, Object... arguments) {
    return CodeBlock.of(
        "$L.general($S,$W$T.$L);\n",
        scope.call(),
        Verdicts.place(contract.position()),
        GeneralContracts.class,
        CodeBlock.of(format, arguments));
  }
}
