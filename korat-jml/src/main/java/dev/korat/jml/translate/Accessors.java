package dev.korat.jml.translate;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.korat.support.Direct;
import dev.korat.support.Hidden;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The small reflective methods through which a contract reaches what it cannot name. */
final class Accessors {
  private Accessors() {}

  static Code read(
      TypeElement owner, String field, TypeMirror type, @Nullable Code receiver, Scope scope) {
    ContractFile file = scope.file();
    String ownerName = file.module.binaryName(owner);
    TypeMirror result = file.types.visible(type);
    String name =
        file.method(
            List.of(owner, field),
            (field.startsWith("this$") ? "outer" : field) + "Of" + owner.getSimpleName(),
            method -> {
              method
                  .addAnnotation(direct(ownerName, field, file.types.descriptor(type)))
                  .returns(file.types.name(result));
              if (receiver != null) {
                method.addParameter(Object.class, "receiver");
              }
              method.addCode(
                  "return $L$T.read($T.class, $S, $S, $L);\n",
                  castTo(result, scope),
                  Hidden.class,
                  file.name,
                  ownerName,
                  field,
                  receiver == null ? "null" : "receiver");
            });
    return Code.primary(result, "$N($L)", name, receiver == null ? "" : receiver.text());
  }

  /** Takes the receiver, if there is one, and the arguments, already converted. */
  static Code call(
      ExecutableElement callee, @Nullable Code receiver, List<Code> arguments, Scope scope) {
    ContractFile file = scope.file();
    TypeElement owner = JavaTypes.owner(callee);
    boolean constructs = JavaTypes.isConstructor(callee);
    TypeMirror result = file.types.visible(constructs ? owner.asType() : callee.getReturnType());
    String preferred =
        constructs
            ? "construct" + owner.getSimpleName()
            : callee.getSimpleName() + "Of" + owner.getSimpleName();
    String name =
        file.method(
            callee, preferred, method -> body(method, callee, receiver != null, result, scope));
    return Code.primary(
        result,
        "$N($L)",
        name,
        Code.list(Stream.concat(Stream.ofNullable(receiver), arguments.stream()).toList()));
  }

  private static void body(
      MethodSpec.Builder method,
      ExecutableElement callee,
      boolean hasReceiver,
      TypeMirror result,
      Scope scope) {
    ContractFile file = scope.file();
    String owner = file.module.binaryName(JavaTypes.owner(callee));
    String name = callee.getSimpleName().toString();
    String descriptor = file.types.descriptor(callee);
    method.addAnnotation(direct(owner, name, descriptor)).returns(file.types.name(result));
    if (hasReceiver) {
      method.addParameter(Object.class, "receiver");
    }
    List<String> arguments = new ArrayList<>();
    for (TypeMirror type : file.types.parameterTypes(callee)) {
      arguments.add("argument" + (arguments.size() + 1));
      method.addParameter(
          type.getKind().isPrimitive() ? file.types.name(type) : ClassName.OBJECT,
          arguments.getLast());
    }
    if (result.getKind() != TypeKind.VOID) {
      method.addCode("return $L", castTo(result, scope));
    }
    method.addCode(
        "$T.call($T.class, $S, $S,$W$S, $L, new $T[] {$L});\n",
        Hidden.class,
        file.name,
        owner,
        name,
        descriptor,
        hasReceiver ? "receiver" : "null",
        Object.class,
        String.join(", ", arguments));
  }

  private static CodeBlock castTo(TypeMirror type, Scope scope) {
    return scope.types().same(type, scope.type(Object.class))
        ? CodeBlock.of("")
        : CodeBlock.of("($T) ", scope.types().name(type));
  }

  private static AnnotationSpec direct(String owner, String name, String descriptor) {
    return AnnotationSpec.builder(Direct.class)
        .addMember("owner", "$S", owner)
        .addMember("name", "$S", name)
        .addMember("descriptor", "$S", descriptor)
        .build();
  }
}
