package dev.korat.plugin.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.korat.engine.model.Skeleton;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes an inferred finitization as a class of the user's own. */
public final class SkeletonWriter {
  private static final ClassName FINITIZATION = ClassName.get("dev.korat", "Finitization");
  private static final ClassName VALUES = ClassName.get("dev.korat", "Values");

  private final ClassName subject;
  private final String name;

  public SkeletonWriter(String className) {
    this.subject = nameOf(className);
    this.name = String.join("", subject.simpleNames()) + "Finitization";
  }

  private static ClassName nameOf(String binaryName) {
    int dot = binaryName.lastIndexOf('.');
    String[] names = binaryName.substring(dot + 1).split("(?<=[^$])\\$(?=[^$])", -1);
    return ClassName.get(
        binaryName.substring(0, Math.max(dot, 0)),
        names[0],
        Arrays.copyOfRange(names, 1, names.length));
  }

  /** The file, relative to a source root. */
  public String path() {
    return (subject.packageName().isEmpty() ? "" : subject.packageName().replace('.', '/') + "/")
        + name
        + ".java";
  }

  public String source(Skeleton.Result skeleton) {
    CodeBlock.Builder body = CodeBlock.builder();
    if (skeleton.calls().stream().anyMatch(call -> call.last().contains("lowest"))) {
      body.addStatement("int lowest = scope == 0 ? 0 : -Math.max(1, scope / 2)");
    }
    body.add("return $T.of($T.class)$>$>", FINITIZATION, subject);
    skeleton.calls().forEach(call -> body.add("\n.$L($L)", call.method(), arguments(call)));
    MethodSpec method =
        MethodSpec.methodBuilder("bounds")
            .addJavadoc(
                "Called for each scope, from 0 up. Whatever it leaves unsaid stays inferred.\n")
            .addModifiers(Modifier.STATIC)
            .returns(ParameterizedTypeName.get(FINITIZATION, subject))
            .addParameter(int.class, "scope")
            .addCode(body.add(";$<$<\n").build())
            .build();
    TypeSpec type =
        TypeSpec.classBuilder(name)
            .addJavadoc("The inputs that the methods of {@link $T} are tested on.\n", subject)
            .addModifiers(Modifier.FINAL)
            .addAnnotations(
                skeleton.generic()
                    ? List.of(
                        AnnotationSpec.builder(SuppressWarnings.class)
                            .addMember("value", "$S", "rawtypes")
                            .build())
                    : List.of())
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build())
            .addMethod(method)
            .build();
    return JavaFile.builder(subject.packageName(), type)
        .skipJavaLangImports(true)
        .build()
        .toString();
  }

  private static CodeBlock arguments(Skeleton.Call call) {
    List<CodeBlock> arguments = new ArrayList<>();
    Stream.ofNullable(call.type())
        .forEach(type -> arguments.add(CodeBlock.of("$T.class", nameOf(type))));
    call.names().forEach(text -> arguments.add(CodeBlock.of("$S", text)));
    arguments.add(
        CodeBlock.of(
            call.last().replace("Values.", "$1T.").replace(", $1T", ",$W$1T"),
            call.last().contains("Values.") ? new Object[] {VALUES} : new Object[0]));
    return CodeBlock.join(arguments, ",$W");
  }
}
