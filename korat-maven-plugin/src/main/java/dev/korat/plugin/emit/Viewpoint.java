package dev.korat.plugin.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;

/**
 * The program as one test class sees it: which types it may name, which members it may use, and
 * which compiler warnings it has earned by doing so.
 */
final class Viewpoint {
  static final ClassName BUILD = ClassName.get("dev.korat.support", "Build");

  private static final Map<Type, TypeName> PRIMITIVES =
      Map.of(
          Type.BOOLEAN_TYPE, TypeName.BOOLEAN,
          Type.CHAR_TYPE, TypeName.CHAR,
          Type.BYTE_TYPE, TypeName.BYTE,
          Type.SHORT_TYPE, TypeName.SHORT,
          Type.INT_TYPE, TypeName.INT,
          Type.LONG_TYPE, TypeName.LONG,
          Type.FLOAT_TYPE, TypeName.FLOAT,
          Type.DOUBLE_TYPE, TypeName.DOUBLE);

  private final ClassFiles classes;
  private final String packageName;
  private final Map<String, Optional<ClassName>> names = new HashMap<>();
  private final Set<String> warnings = new TreeSet<>();
  private final Set<String> notImportable = new TreeSet<>();

  Viewpoint(ClassFiles classes, String packageName) {
    this.classes = classes;
    this.packageName = packageName;
  }

  ClassFiles classes() {
    return classes;
  }

  boolean canName(Type type) {
    return switch (type.getSort()) {
      case Type.ARRAY -> canName(type.getElementType());
      case Type.OBJECT -> className(type.getInternalName()).isPresent();
      default -> true;
    };
  }

  /** The type that a variable has when it holds a value of the given type. */
  Type visible(Type type) {
    if (canName(type)) {
      return type;
    }
    return type.getSort() == Type.ARRAY ? Type.getType(Object[].class) : Code.OBJECT;
  }

  /**
   * Like {@link #visible}, for a parameter or a result. There, javac warns about a class that is
   * declared in another class's file, whatever is suppressed.
   */
  Type inSignature(Type type) {
    Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
    boolean auxiliary =
        element.getSort() == Type.OBJECT
            && canName(element)
            && isAuxiliary(element.getInternalName());
    return auxiliary ? Code.OBJECT : visible(type);
  }

  /** The raw source name of a type that can be named. */
  TypeName name(Type type) {
    if (type.getSort() == Type.ARRAY) {
      return ArrayTypeName.of(name(ClassFiles.component(type)));
    }
    TypeName primitive = PRIMITIVES.get(type);
    if (primitive != null) {
      return primitive;
    }
    ClassName name = className(type.getInternalName()).orElseThrow();
    noteWarnings(classes.find(type.getInternalName()).orElseThrow(), name);
    return name;
  }

  /** An expression for the {@code Class} of any type. */
  CodeBlock classOf(Type type) {
    return canName(type)
        ? CodeBlock.of("$T.class", name(type))
        : CodeBlock.of(
            "$T.type($L)", BUILD, Literals.string(type.getInternalName().replace('/', '.')));
  }

  /** Whether source code here may use a member with these access flags. */
  boolean canUse(ClassNode owner, int access) {
    if ((access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) != 0) {
      return false;
    }
    return (access & Opcodes.ACC_PUBLIC) != 0 || packageOf(owner.name).equals(packageName);
  }

  /** Notes the use of a member, given its flags and its generic signature. */
  void uses(int access, @Nullable String signature) {
    if ((access & Opcodes.ACC_DEPRECATED) != 0) {
      warnings.addAll(List.of("deprecation", "removal"));
    }
    if (signature != null) {
      warnings.addAll(List.of("rawtypes", "unchecked"));
    }
  }

  /** The expression, with a cast if it cannot be assigned to the type without one. */
  Code assignable(Code code, Type type) {
    boolean fits = code.isNull() || code.isPrimitive() || classes.isSubtype(code.type(), type);
    return fits ? code : exactly(code, type);
  }

  /** The expression, with a cast unless the type is its own. */
  Code exactly(Code code, Type type) {
    if (code.type().equals(type)) {
      return code;
    }
    // (Object) -1 would be read as a subtraction.
    boolean negative = code.isPrimitive() && code.text().toString().startsWith("-");
    CodeBlock cast = CodeBlock.of(negative ? "($T) ($L)" : "($T) $L", name(type), code.text());
    return new Code(cast, type, code.depth(), code.effects());
  }

  Set<String> warnings() {
    return warnings;
  }

  /** Simple names whose import would draw a warning that no annotation can suppress. */
  Set<String> notImportable() {
    return notImportable;
  }

  /** Whether a class of this package has the given simple name. */
  boolean declares(String simpleName) {
    String prefix = packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/";
    return classes.find(prefix + simpleName).isPresent();
  }

  static boolean isGeneric(ClassNode node) {
    return node.signature != null && node.signature.startsWith("<");
  }

  /** The entry that says where a class is nested, if it is. */
  static Optional<InnerClassNode> nesting(ClassNode node) {
    return node.innerClasses.stream().filter(inner -> inner.name.equals(node.name)).findFirst();
  }

  static String packageOf(String internalName) {
    return internalName.substring(0, Math.max(0, internalName.lastIndexOf('/'))).replace('/', '.');
  }

  private Optional<ClassName> className(String internalName) {
    Optional<ClassName> name = names.get(internalName);
    if (name == null) {
      name = classes.find(internalName).flatMap(this::sourceName);
      names.put(internalName, name);
    }
    return name;
  }

  private Optional<ClassName> sourceName(ClassNode node) {
    InnerClassNode nested = nesting(node).orElse(null);
    if (nested != null) {
      return nested.outerName == null || !canUse(node, nested.access)
          ? Optional.empty()
          : className(nested.outerName).map(outer -> outer.nestedClass(nested.innerName));
    }
    String home = packageOf(node.name);
    boolean importable = !home.isEmpty() || packageName.isEmpty();
    return importable && canUse(node, node.access)
        ? Optional.of(ClassName.get(home, node.name.substring(node.name.lastIndexOf('/') + 1)))
        : Optional.empty();
  }

  private boolean isAuxiliary(String internalName) {
    String file = classes.find(internalName).orElseThrow().sourceFile;
    String topLevel = className(internalName).orElseThrow().topLevelClassName().simpleName();
    return file != null && !file.startsWith(topLevel + ".");
  }

  private void noteWarnings(ClassNode node, ClassName name) {
    uses(node.access, isGeneric(node) ? node.signature : null);
    String topLevel = name.topLevelClassName().simpleName();
    if ((node.access & Opcodes.ACC_DEPRECATED) != 0 && !name.packageName().equals(packageName)) {
      notImportable.add(topLevel);
    }
    if (isAuxiliary(node.name)) {
      warnings.add("auxiliaryclass");
    }
    nesting(node)
        .flatMap(nested -> classes.find(nested.outerName))
        .ifPresent(outer -> noteWarnings(outer, name));
  }
}
