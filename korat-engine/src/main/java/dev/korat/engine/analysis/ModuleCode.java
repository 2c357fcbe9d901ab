package dev.korat.engine.analysis;

import dev.korat.engine.analysis.Place.Anonymous;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Answers questions about how a module's code uses its fields. Classes go by their binary names. A
 * class's own code is that of its top-level class and of all the classes inside that.
 */
public final class ModuleCode {
  private final ClassFiles files;
  private final Map<MethodId, Facts> methods = new ConcurrentHashMap<>();
  private final Map<String, Facts> nests = new ConcurrentHashMap<>();

  public ModuleCode(Path classes) {
    this(List.of(classes), List.of());
  }

  public ModuleCode(List<Path> classes, List<Path> contracts) {
    this.files = new ClassFiles(classes, contracts);
  }

  public boolean contains(String className) {
    return files.isInModule(internal(className));
  }

  /** The module's classes that extend or implement the type, in order of their names. */
  public List<String> subtypes(String className) {
    return files.subtypes(internal(className)).stream().map(n -> n.replace('/', '.')).toList();
  }

  /**
   * Whether the class's own code sets the field to null, leaves it at null or tests it for null.
   */
  public boolean usesNull(String owner, String field) {
    Place.OfField place = new Place.OfField(internal(owner), field);
    return usesNull(place, place) || isLeftUnset(place);
  }

  /** Whether the class's own code stores null in the field's array, or tests a cell for null. */
  public boolean usesNullCells(String owner, String field) {
    Place.OfField place = new Place.OfField(internal(owner), field);
    return usesNull(place, new Place.Cell(place));
  }

  private boolean usesNull(Place.OfField field, Place place) {
    Facts facts = nestFacts(field.owner());
    Predicate<Place> parameter = Place.OfParameter.class::isInstance;
    return facts.nullTests.contains(place)
        || facts.copies.reach(Anonymous.NULL, parameter).contains(place)
        || facts.copies.reach(place, parameter).stream()
            .anyMatch(
                copy -> parameter.test(copy) && isPrivate(copy) && facts.nullTests.contains(copy));
  }

  private boolean isLeftUnset(Place.OfField field) {
    ClassNode type = files.find(field.owner());
    FieldNode declaration = ClassFiles.fieldOf(type, field.name());
    if (type == null || declaration == null || (declaration.access & Opcodes.ACC_FINAL) != 0) {
      return false;
    }
    if ((declaration.access & Opcodes.ACC_STATIC) != 0) {
      return !sets(new MethodId(type.name, "<clinit>", "()V"), field, new HashSet<>());
    }
    return type.methods.stream()
        .filter(method -> method.name.equals("<init>"))
        .anyMatch(m -> !sets(new MethodId(type.name, m.name, m.desc), field, new HashSet<>()));
  }

  private boolean sets(MethodId method, Place.OfField field, Set<MethodId> seen) {
    if (!method.owner().equals(field.owner()) || !seen.add(method)) {
      return false;
    }
    Facts facts = facts(method);
    return facts.fieldsWritten.contains(field)
        || facts.staticsWritten.contains(field)
        || facts.calls.stream().anyMatch(callee -> sets(callee, field, seen));
  }

  /**
   * Whether no program could share the field's value: the field is private, and its class fills it
   * only with objects of its own making and never returns them.
   */
  public boolean owns(String owner, String field) {
    Place.OfField place = new Place.OfField(internal(owner), field);
    Relation copies = nestFacts(place.owner()).copies;
    Set<Place> origins = copies.inverse().reach(place, this::isPrivate);
    return isPrivate(place)
        && origins.contains(Anonymous.FRESH)
        && origins.stream()
            .allMatch(p -> p == Anonymous.FRESH || p == Anonymous.NULL || isPrivate(p))
        && copies.reach(place, this::isPrivate).stream()
            .noneMatch(copy -> copy instanceof Place.Returned && !isPrivate(copy));
  }

  /** The value that the compiler puts in place of each read of the field, if it is a constant. */
  public @Nullable Object constantValue(String owner, String field) {
    FieldNode declaration = ClassFiles.fieldOf(files.find(internal(owner)), field);
    return declaration == null ? null : declaration.value;
  }

  private boolean isPrivate(Place place) {
    int access = 0;
    if (place instanceof Place.OfField field) {
      FieldNode declaration = ClassFiles.fieldOf(files.find(field.owner()), field.name());
      access = declaration == null ? 0 : declaration.access;
    } else if (place instanceof Place.OfParameter parameter) {
      access = accessOf(parameter.method());
    } else if (place instanceof Place.Returned returned) {
      access = accessOf(returned.method());
    }
    return (access & Opcodes.ACC_PRIVATE) != 0;
  }

  private int accessOf(MethodId method) {
    MethodNode code = files.code(method);
    return code == null ? 0 : code.access;
  }

  private Facts nestFacts(String member) {
    return nests.computeIfAbsent(
        member,
        name -> {
          Facts all = new Facts();
          for (ClassNode type : files.nest(name)) {
            type.methods.forEach(m -> all.addAll(facts(new MethodId(type.name, m.name, m.desc))));
          }
          return all;
        });
  }

  private Facts facts(MethodId method) {
    MethodNode code = files.code(method);
    return code == null
        ? new Facts()
        : methods.computeIfAbsent(method, id -> FlowInterpreter.analyze(files, id, code));
  }

  private static String internal(String className) {
    return className.replace('.', '/');
  }
}
