package dev.korat.jml.translate;

import dev.korat.jml.api.Target;
import dev.korat.jml.syntax.TypeSpec.Nullness;
import dev.korat.jml.translate.Locals.Special;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;

/**
 * The parameters of a check method: the receiver, if there is one, then the arguments, then the
 * third object that transitivity needs.
 */
final class Inputs {
  /**
   * One input.
   *
   * @param key what a {@link Scope} knows its variable by
   */
  record Input(Object key, String name, TypeMirror type, Nullness nullness) {
    boolean isReceiver() {
      return key == Special.SELF;
    }
  }

  private final List<Input> all = new ArrayList<>();
  private final List<Object> parameters = new ArrayList<>();

  Inputs(MethodContract contract, NullRules nullRules, ContractFile file) {
    ExecutableElement method = contract.method();
    TypeElement subject = file.subject;
    if (contract.hasReceiver()) {
      all.add(new Input(Special.SELF, "this", subject.asType(), Nullness.NON_NULL));
    } else if (JavaTypes.isConstructor(method) && JavaTypes.isInner(subject)) {
      all.add(
          new Input(new Object(), "outer", JavaTypes.owner(subject).asType(), Nullness.NON_NULL));
    }
    List<? extends TypeMirror> types =
        ((ExecutableType) file.program.types().asMemberOf((DeclaredType) subject.asType(), method))
            .getParameterTypes();
    for (int i = 0; i < types.size(); i++) {
      Object key = new Object();
      parameters.add(key);
      all.add(
          new Input(
              key,
              method.getParameters().get(i).getSimpleName().toString(),
              types.get(i),
              contract.parameter(i, nullRules, file.program)));
    }
    if (contract.general() && GeneralChecks.Role.of(method, file).needsThird()) {
      all.add(new Input(new Object(), "third", subject.asType(), Nullness.NON_NULL));
    }
  }

  List<Input> all() {
    return all;
  }

  List<Object> keys() {
    return all.stream().map(Input::key).toList();
  }

  /** The keys of the parameters that the source declares. */
  List<Object> parameters() {
    return parameters;
  }

  List<Input> arguments() {
    return all.stream().filter(input -> parameters.contains(input.key())).toList();
  }

  List<Target.Input> describe(JavaTypes types) {
    return all.stream()
        .map(input -> {
          boolean reference = !input.type().getKind().isPrimitive();
          boolean cells =
              input.type() instanceof ArrayType array
                  && !array.getComponentType().getKind().isPrimitive();
          return new Target.Input(
              input.name(),
              types.descriptor(types.visible(input.type())),
              reference && NullRules.isNullable(input.nullness()),
              cells && input.nullness() == Nullness.NULLABLE);
        })
        .toList();
  }
}
