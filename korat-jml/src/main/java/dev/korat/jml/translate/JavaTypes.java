package dev.korat.jml.translate;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.korat.jml.check.Program;
import dev.korat.jml.check.Unrunnable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Types as the code in one package can name and use them. */
final class JavaTypes {
  private final Program program;
  private final CompiledModule module;
  private final Types types;
  private final Elements elements;
  private final PackageElement home;

  JavaTypes(Program program, CompiledModule module, PackageElement home) {
    this.program = program;
    this.module = module;
    this.types = program.types();
    this.elements = program.elements();
    this.home = home;
  }

  TypeMirror of(Class<?> type) {
    return type.isPrimitive()
        ? of(TypeKind.valueOf(type.getName().toUpperCase(Locale.ROOT)))
        : type.isArray()
            ? types.getArrayType(of(type.getComponentType()))
            : erase(elements.getTypeElement(type.getCanonicalName()).asType());
  }

  TypeMirror of(TypeKind kind) {
    return kind == TypeKind.VOID ? types.getNoType(kind) : types.getPrimitiveType(kind);
  }

  TypeMirror erase(TypeMirror type) {
    return switch (type.getKind()) {
      case ERROR -> throw new Unrunnable("it uses a type that does not exist at run time");
      case INTERSECTION -> erase(((IntersectionType) type).getBounds().get(0));
      case TYPEVAR -> erase(((TypeVariable) type).getUpperBound());
      case NULL, VOID -> type;
      default -> type.getKind().isPrimitive() ? of(type.getKind()) : types.erasure(type);
    };
  }

  /** The erasure of a type, with {@code Object} in place of a class that cannot be named. */
  TypeMirror visible(TypeMirror type) {
    TypeMirror erased = erase(type);
    if (erased.getKind() == TypeKind.ARRAY) {
      return types.getArrayType(visible(((ArrayType) erased).getComponentType()));
    }
    return erased.getKind() != TypeKind.DECLARED || canName(element(erased))
        ? erased
        : of(Object.class);
  }

  boolean canName(TypeMirror type) {
    return same(visible(type), erase(type));
  }

  private boolean canName(TypeElement type) {
    if (!canAccess(type)) {
      return false;
    }
    return type.getEnclosingElement() instanceof TypeElement outer
        ? canName(outer)
        : program.is(type, Modifier.PUBLIC)
            ? home.isUnnamed() || !elements.getPackageOf(type).isUnnamed()
            : !module.isAuxiliary(type);
  }

  boolean canAccess(Element member) {
    return program.is(member, Modifier.PUBLIC)
        || (!program.is(member, Modifier.PRIVATE) && elements.getPackageOf(member).equals(home));
  }

  TypeName name(TypeMirror type) {
    TypeMirror visible = visible(type);
    return switch (visible.getKind()) {
      case ARRAY -> ArrayTypeName.of(name(((ArrayType) visible).getComponentType()));
      case DECLARED -> ClassName.get(element(visible));
      case NULL -> ClassName.OBJECT;
      default -> TypeName.get(visible);
    };
  }

  TypeElement element(TypeMirror type) {
    return (TypeElement) types.asElement(erase(type));
  }

  boolean same(TypeMirror a, TypeMirror b) {
    return types.isSameType(a, b);
  }

  /** Whether one reference type's erasure is, or lies below, another's. */
  boolean isA(TypeMirror type, TypeMirror supertype) {
    return !type.getKind().isPrimitive() && types.isSubtype(erase(type), erase(supertype));
  }

  boolean isA(TypeMirror type, Class<?> supertype) {
    return isA(type, of(supertype));
  }

  boolean isA(Element type, Element supertype) {
    return isA(type.asType(), supertype.asType());
  }

  /** The primitive type of a primitive or a box; null for any other type. */
  @Nullable TypeMirror unboxed(TypeMirror type) {
    TypeMirror erased = erase(type);
    if (erased.getKind() != TypeKind.DECLARED) {
      return erased.getKind().isPrimitive() ? erased : null;
    }
    return Arrays.stream(TypeKind.values())
        .filter(TypeKind::isPrimitive)
        .map(this::of)
        .filter(p -> same(boxed(p), erased))
        .findFirst()
        .orElse(null);
  }

  TypeMirror boxed(TypeMirror type) {
    return type.getKind().isPrimitive()
        ? types.boxedClass(types.getPrimitiveType(type.getKind())).asType()
        : type;
  }

  /** A class and all above it, each after its own supertypes. */
  Set<TypeElement> lineage(TypeElement type) {
    Set<TypeElement> lineage = new LinkedHashSet<>();
    types.directSupertypes(type.asType()).stream()
        .filter(t -> t.getKind() == TypeKind.DECLARED)
        .forEach(t -> lineage.addAll(lineage(element(t))));
    lineage.add(type);
    return lineage;
  }

  /** The classes read from source that can have instances and are of a type. */
  List<TypeElement> concreteSubtypes(TypeMirror type) {
    return program.classes().stream().filter(c -> isConcrete(c) && isA(c.asType(), type)).toList();
  }

  String descriptor(TypeMirror type) {
    TypeMirror erased = erase(type);
    return switch (erased.getKind()) {
      case ARRAY -> "[" + descriptor(((ArrayType) erased).getComponentType());
      case DECLARED -> "L" + module.binaryName(element(erased)).replace('.', '/') + ";";
      case BOOLEAN -> "Z";
      case LONG -> "J";
      default -> erased.getKind().name().substring(0, 1);
    };
  }

  String descriptor(ExecutableElement method) {
    return parameterTypes(method).stream()
            .map(this::descriptor)
            .collect(Collectors.joining("", "(", ")"))
        + descriptor(method.getReturnType());
  }

  /**
   * The parameters in the class file, where an inner class's constructor takes the outer object.
   */
  List<TypeMirror> parameterTypes(ExecutableElement method) {
    List<TypeMirror> parameters = new ArrayList<>();
    if (isConstructor(method) && isInner(owner(method))) {
      parameters.add(owner(owner(method)).asType());
    }
    method.getParameters().forEach(parameter -> parameters.add(parameter.asType()));
    return parameters;
  }

  /** A type as people write it, without packages or type arguments. */
  String simpleName(TypeMirror type) {
    return switch (type.getKind()) {
      case ARRAY -> simpleName(((ArrayType) type).getComponentType()) + "[]";
      case DECLARED, TYPEVAR -> types.asElement(type).getSimpleName().toString();
      default -> type.getKind().name().toLowerCase(Locale.ROOT);
    };
  }

  static TypeElement owner(Element member) {
    return (TypeElement) Objects.requireNonNull(member.getEnclosingElement());
  }

  static boolean isStatic(Element element) {
    return element.getModifiers().contains(Modifier.STATIC);
  }

  static boolean isConstructor(Element element) {
    return element.getKind() == ElementKind.CONSTRUCTOR;
  }

  static boolean isInner(Element type) {
    return type.getKind() == ElementKind.CLASS
        && type.getEnclosingElement() instanceof TypeElement
        && !isStatic(type);
  }

  static boolean isConcrete(TypeElement type) {
    return type.getKind() == ElementKind.ENUM
        || (type.getKind().isClass() && !type.getModifiers().contains(Modifier.ABSTRACT));
  }

  static String capitalize(CharSequence name) {
    return Character.toUpperCase(name.charAt(0)) + name.toString().substring(1);
  }

  static String decapitalize(CharSequence name) {
    return Character.toLowerCase(name.charAt(0)) + name.toString().substring(1);
  }
}
