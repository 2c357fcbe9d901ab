package dev.korat.engine.analysis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** The parsed class files of the module and its contracts, read when they are first needed. */
final class ClassFiles {
  static final String SUPPORT_PACKAGE = "dev/korat/support/";
  private static final String DIRECT = "L" + SUPPORT_PACKAGE + "Direct;";

  private final List<Path> module;
  private final List<Path> folders;
  private final Map<String, Optional<ClassNode>> classes = new ConcurrentHashMap<>();
  private final Map<MethodId, Facts> facts = new ConcurrentHashMap<>();
  private @Nullable Map<String, List<String>> directSubtypes;

  ClassFiles(List<Path> module, List<Path> contracts) {
    this.module = module;
    this.folders = Stream.concat(module.stream(), contracts.stream()).toList();
  }

  @Nullable ClassNode find(@Nullable String name) {
    if (name == null || name.startsWith("[") || name.startsWith(SUPPORT_PACKAGE)) {
      return null;
    }
    return classes.computeIfAbsent(name, this::parse).orElse(null);
  }

  private Optional<ClassNode> parse(String name) {
    return fileIn(folders, name)
        .map(file -> {
          ClassNode type = new ClassNode();
          reader(file).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
          return type;
        });
  }

  boolean isInModule(String name) {
    return fileIn(module, name).isPresent();
  }

  private static Optional<Path> fileIn(List<Path> folders, String name) {
    return folders.stream().map(f -> f.resolve(name + ".class")).filter(Files::exists).findFirst();
  }

  private static ClassReader reader(Path file) {
    try {
      return ClassFormat.reader(Files.readAllBytes(file), file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The class, then its supertypes, as far as they are here. */
  private Stream<ClassNode> ancestry(@Nullable String name) {
    ClassNode type = find(name);
    if (type == null) {
      return Stream.empty();
    }
    return Stream.concat(Stream.of(type), parents(type).flatMap(this::ancestry));
  }

  boolean isKindOf(String name, String supertype) {
    return ancestry(name).anyMatch(type -> type.name.equals(supertype));
  }

  /** The module's classes in one package. Takes its internal name with a closing slash, if any. */
  List<ClassNode> classesIn(String prefix) {
    return index().values().stream()
        .flatMap(List::stream)
        .filter(name -> name.startsWith(prefix) && name.indexOf('/', prefix.length()) < 0)
        .distinct()
        .map(this::find)
        .filter(Objects::nonNull)
        .toList();
  }

  /** The class if it is not here, and else the nearest of its supertypes that are not. */
  Stream<String> foreignTypes(String name) {
    return Stream.concat(Stream.of(name), ancestry(name).flatMap(ClassFiles::parents))
        .filter(type -> find(type) == null);
  }

  private static Stream<String> parents(ClassNode type) {
    return Stream.concat(Stream.of(type.superName), type.interfaces.stream());
  }

  /** The field that a reference resolves to. */
  Place.OfField field(String owner, String name) {
    Optional<ClassNode> declaring =
        ancestry(owner).filter(t -> fieldOf(t, name) != null).findFirst();
    return new Place.OfField(declaring.map(type -> type.name).orElse(owner), name);
  }

  /** The method that a reference resolves to, or null if it is not here. */
  @Nullable MethodId method(String owner, String name, String descriptor) {
    return ancestry(owner)
        .map(type -> new MethodId(type.name, name, descriptor))
        .filter(id -> code(id) != null)
        .findFirst()
        .orElse(null);
  }

  @Nullable MethodNode code(MethodId id) {
    ClassNode type = find(id.owner());
    for (MethodNode method : type == null ? List.<MethodNode>of() : type.methods) {
      if (method.name.equals(id.name()) && method.desc.equals(id.descriptor())) {
        return method;
      }
    }
    return null;
  }

  /** The methods of a class's top-level class, and of all the classes inside that. */
  Stream<MethodId> methodsAround(String name) {
    return nest(name).stream()
        .flatMap(type -> type.methods.stream().map(m -> new MethodId(type.name, m.name, m.desc)));
  }

  /** What the method's own code does; nothing, if it is not here. */
  Facts facts(MethodId method) {
    MethodNode code = code(method);
    return code == null
        ? new Facts()
        : facts.computeIfAbsent(method, id -> FlowInterpreter.analyze(this, id, code));
  }

  int accessOf(MethodId method) {
    MethodNode code = code(method);
    return code == null ? 0 : code.access;
  }

  int accessOf(Place.OfField field) {
    FieldNode declaration = fieldOf(find(field.owner()), field.name());
    return declaration == null ? 0 : declaration.access;
  }

  static @Nullable FieldNode fieldOf(@Nullable ClassNode type, String name) {
    return type == null
        ? null
        : type.fields.stream().filter(field -> field.name.equals(name)).findFirst().orElse(null);
  }

  /** The field that a contract's accessor reads, or null if the method is no such accessor. */
  Place.@Nullable OfField fieldBehind(MethodId accessor) {
    MethodId member = methodBehind(accessor);
    return member.descriptor().startsWith("(") ? null : field(member.owner(), member.name());
  }

  /** The member that a contract's accessor stands for; any other method stands for itself. */
  MethodId methodBehind(MethodId accessor) {
    MethodNode code = code(accessor);
    if (code != null && code.invisibleAnnotations != null) {
      for (AnnotationNode annotation : code.invisibleAnnotations) {
        if (annotation.desc.equals(DIRECT)) {
          UnaryOperator<String> element = name -> element(annotation, name);
          String owner = element.apply("owner").replace('.', '/');
          return new MethodId(owner, element.apply("name"), element.apply("descriptor"));
        }
      }
    }
    return accessor;
  }

  private static String element(AnnotationNode annotation, String name) {
    int at = 0;
    while (!annotation.values.get(at).equals(name)) {
      at += 2;
    }
    return (String) annotation.values.get(at + 1);
  }

  /** The module's classes that extend or implement the type, directly or not, by name. */
  SortedSet<String> subtypes(String name) {
    SortedSet<String> subtypes = new TreeSet<>();
    for (String subtype : index().getOrDefault(name, List.of())) {
      subtypes.add(subtype);
      subtypes.addAll(subtypes(subtype));
    }
    return subtypes;
  }

  private synchronized Map<String, List<String>> index() {
    if (directSubtypes == null) {
      Map<String, List<String>> index = new HashMap<>();
      for (Path folder : module) {
        try {
          ClassFormat.filesIn(folder).forEach(file -> add(index, reader(file)));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      directSubtypes = index;
    }
    return directSubtypes;
  }

  private static void add(Map<String, List<String>> index, ClassReader type) {
    Stream.concat(Stream.ofNullable(type.getSuperName()), Stream.of(type.getInterfaces()))
        .forEach(
            name -> index.computeIfAbsent(name, k -> new ArrayList<>()).add(type.getClassName()));
  }

  /** A top-level class and all the classes inside it, given any of them. */
  List<ClassNode> nest(String member) {
    Set<String> names = new LinkedHashSet<>();
    String top = member;
    for (int at = member.length(); at > 0; at = member.lastIndexOf('$', at - 1)) {
      top = find(member.substring(0, at)) == null ? top : member.substring(0, at);
    }
    List<ClassNode> nest = new ArrayList<>();
    collect(top, top, names, nest);
    return nest;
  }

  private void collect(String top, String name, Set<String> seen, List<ClassNode> nest) {
    ClassNode type = (name + "$").startsWith(top + "$") && seen.add(name) ? find(name) : null;
    if (type != null) {
      nest.add(type);
      type.innerClasses.forEach(inner -> collect(top, inner.name, seen, nest));
    }
  }
}
