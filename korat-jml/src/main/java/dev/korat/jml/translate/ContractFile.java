package dev.korat.jml.translate;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.korat.jml.check.Program;
import dev.korat.jml.check.Unrunnable;
import dev.korat.jml.scan.Keywords;
import dev.korat.jml.syntax.Findings;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** The contract class of one class under test, as it fills up with methods. */
final class ContractFile {
  /** A static method may not hide one of these, nor be called {@code yield}. */
  private static final Set<String> RESERVED =
      Keywords.words(
          "clone equals finalize getClass hashCode notify notifyAll toString wait yield");

  private static final List<String> LINTS =
      List.of(
          "cast",
          "deprecation",
          "divzero",
          "empty",
          "exports",
          "fallthrough",
          "lossy-conversions",
          "rawtypes",
          "removal",
          "unchecked");

  private static final Pattern JAVA_LANG_IMPORT =
      Pattern.compile("(?m)^import java\\.lang\\.(\\w+);\n");

  /** A member whose name is taken, and which is written once its body is known. */
  private static final class Member {
    final String name;
    @Nullable MethodSpec method;
    @Nullable FieldSpec field;

    Member(String name) {
      this.name = name;
    }
  }

  final Program program;
  final CompiledModule module;
  final JavaTypes types;
  final Findings findings;
  final TypeElement subject;
  final ClassName name;

  /** Those of the clause that is being translated, if it is judged after a call. */
  @Nullable Premises premises;

  private final Map<Object, Member> members = new LinkedHashMap<>();
  private final Set<String> names = new HashSet<>(RESERVED);
  private final Set<TypeElement> statics = new LinkedHashSet<>();
  private final Set<String> words;
  private int modelDepth;

  ContractFile(
      Program program,
      CompiledModule module,
      Findings findings,
      TypeElement subject,
      ClassName name) {
    this.program = program;
    this.module = module;
    this.findings = findings;
    this.subject = subject;
    this.name = name;
    this.words = Objects.requireNonNull(program.source(subject)).file().source().words();
    this.types = new JavaTypes(program, module, program.elements().getPackageOf(subject));
  }

  static boolean isReserved(String name) {
    return RESERVED.contains(name);
  }

  /** Takes a name for the member with this key, before anything else can. */
  String reserve(Object key, String preferred) {
    String name = preferred;
    for (int n = 2; !SourceVersion.isName(name) || !names.add(name); n++) {
      name = preferred + n;
    }
    members.put(key, new Member(name));
    return name;
  }

  void define(Object key, MethodSpec method) {
    Objects.requireNonNull(members.get(key)).method = method;
  }

  /** The name of the method with this key, which is built on first use. It may call itself. */
  String method(Object key, String preferred, Consumer<MethodSpec.Builder> build) {
    Member member = members.get(key);
    if (member != null) {
      return member.name;
    }
    String name = reserve(key, preferred);
    MethodSpec.Builder method = MethodSpec.methodBuilder(name);
    build.accept(method);
    MethodSpec built = method.build();
    if (!built.modifiers().contains(Modifier.PUBLIC)) {
      method.addModifiers(Modifier.PRIVATE);
    }
    define(key, method.addModifiers(Modifier.STATIC).build());
    return name;
  }

  /** The parameters of a method that is complete. */
  List<ParameterSpec> parameters(String method) {
    return members.values().stream()
        .filter(member -> member.name.equals(method))
        .map(member -> Objects.requireNonNull(member.method))
        .findFirst()
        .orElseThrow()
        .parameters();
  }

  /** The name of the constant with this key. */
  String constant(Object key, String preferred, TypeName type, CodeBlock value) {
    if (!members.containsKey(key)) {
      FieldSpec field =
          FieldSpec.builder(
                  type, reserve(key, preferred), Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
              .initializer(value)
              .build();
      Objects.requireNonNull(members.get(key)).field = field;
    }
    return Objects.requireNonNull(members.get(key)).name;
  }

  /**
   * Runs a translation. If it cannot be run, the members that it added go, and the caller is told.
   */
  <T> Optional<T> attempt(Supplier<T> translation, Consumer<String> otherwise) {
    int size = members.size();
    try {
      return Optional.of(translation.get());
    } catch (Unrunnable unrunnable) {
      for (Object key : members.keySet().stream().skip(size).toList()) {
        names.remove(Objects.requireNonNull(members.remove(key)).name);
      }
      otherwise.accept(unrunnable.reason());
      return Optional.empty();
    }
  }

  /** Runs the translation of a model's definition or specification. */
  void insideModel(Runnable translation) {
    modelDepth++;
    try {
      translation.run();
    } finally {
      modelDepth--;
    }
  }

  boolean isInsideModel() {
    return modelDepth > 0;
  }

  /** Whether the file of the class under test has the name of a class in it. */
  boolean mentions(TypeElement type) {
    return words.contains(type.getSimpleName().toString());
  }

  /** The classes whose static fields some clause mentions. */
  Set<TypeElement> statics() {
    return statics;
  }

  String source() {
    AnnotationSpec.Builder lints = AnnotationSpec.builder(SuppressWarnings.class);
    lints.addMember(
        "value",
        LINTS.stream()
            .map(lint -> CodeBlock.of("$S", lint))
            .collect(CodeBlock.joining(",$W", "{", "}")));
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addJavadoc(
                "$L",
                comment(
                    "The contract of "
                        + subject.getSimpleName()
                        + (new GeneralTargets(this).apply()
                            ? ", generated by Korat from Java's general contracts."
                            : ", generated by Korat from its JML.")))
            .addAnnotation(lints.build())
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    members.values().stream()
        .map(member -> member.field)
        .filter(Objects::nonNull)
        .forEach(type::addField);
    members.values().stream()
        .map(member -> member.method)
        .filter(Objects::nonNull)
        .sorted(
            Comparator.comparingInt(m ->
                m.modifiers().contains(Modifier.PUBLIC) ? 0 : m.annotations().isEmpty() ? 1 : 2))
        .forEach(type::addMethod);
    String text = JavaFile.builder(name.packageName(), type.build()).build().toString();
    // An import from java.lang is needed only where a class of this package has the same name.
    return ascii(
        JAVA_LANG_IMPORT
            .matcher(text)
            .replaceAll(line ->
                module.hasClass(name.peerClass(line.group(1)).reflectionName())
                    ? line.group()
                    : ""));
  }

  /** Text that can close no comment, and in which javac finds no escape and no tag. */
  static String comment(String text) {
    return text.replace("*/", "*&#47;")
            .replace("\\u", "&#92;u")
            .replace("@", "&#64;")
            .replaceAll("\\p{Cntrl}", " ")
        + "\n";
  }

  private static String ascii(String source) {
    StringBuilder ascii = new StringBuilder(source.length());
    source
        .chars()
        .forEach(c -> ascii.append(c < 127 ? String.valueOf((char) c) : "\\u%04x".formatted(c)));
    return ascii.toString();
  }
}
