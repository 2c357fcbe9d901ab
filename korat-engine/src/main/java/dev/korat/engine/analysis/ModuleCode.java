package dev.korat.engine.analysis;

import dev.korat.engine.analysis.Place.Anonymous;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Answers questions about how a module's code uses its fields. Classes go by their binary names. A
 * class's own code is that of its top-level class and of all the classes inside that.
 */
public final class ModuleCode {
  /** The nearest so many methods tell what a call does with its inputs. */
  private static final int MAX_METHODS = 1_000;

  private final ClassFiles files;
  private final Map<MethodId, Facts> methods = new ConcurrentHashMap<>();
  private final Map<String, Facts> nests = new ConcurrentHashMap<>();

  private final Map<String, Relation> nestOrigins = new ConcurrentHashMap<>();
  private final Map<Place.OfField, List<Place>> contents = new ConcurrentHashMap<>();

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
   * For a name that ends in {@code []}, whether it tests a cell of the field's array for null.
   */
  public boolean usesNull(String owner, String field) {
    Place.OfField place = new Place.OfField(internal(owner), field.replace("[]", ""));
    if (field.endsWith("[]")) {
      return testsForNull(place, new Place.Cell(place));
    }
    Relation copies = nestFacts(place.owner()).copies;
    return testsForNull(place, place)
        || copies.reach(Anonymous.NULL, Place.OfParameter.class::isInstance).contains(place)
        || isLeftUnset(place);
  }

  private boolean testsForNull(Place.OfField field, Place place) {
    Facts facts = nestFacts(field.owner());
    Predicate<Place> parameter = Place.OfParameter.class::isInstance;
    return facts.nullTests.contains(place)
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

  /** Whether the field is only ever given objects that its class has just made or copied. */
  public boolean isAlwaysFresh(String owner, String field) {
    Place.OfField place = new Place.OfField(internal(owner), field);
    Set<Place> origins = origins(place);
    return (accessOf(place) & (Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL)) != 0
        && origins.stream().anyMatch(origin -> !origin.isVariable() && origin != Anonymous.NULL)
        && origins.stream().allMatch(origin -> !origin.isVariable() || isPrivate(origin));
  }

  /** The classes whose new objects the field is given. */
  public List<String> createdClasses(String owner, String field) {
    return origins(new Place.OfField(internal(owner), field)).stream()
        .filter(Place.Created.class::isInstance)
        .map(origin -> ((Place.Created) origin).type().replace('/', '.'))
        .distinct()
        .toList();
  }

  /**
   * The arguments of each constructor that makes the field's objects, for classes outside the
   * module. An argument that is no literal is empty.
   */
  public List<List<Optional<Object>>> constructorArguments(Place.OfField field) {
    return origins(field).stream()
        .map(nestFacts(field.owner()).constructions::get)
        .filter(Objects::nonNull)
        .map(arguments -> arguments.stream().map(Operand::literal).toList())
        .distinct()
        .toList();
  }

  /**
   * Whether a caller's input can end up in the field's collection or map, unlike in a table that is
   * filled on first use.
   */
  public boolean isFilledByCallers(Place.OfField field) {
    Set<MethodId> seen = new HashSet<>();
    return files.nest(field.owner()).stream()
        .flatMap(type -> type.methods.stream().map(m -> new MethodId(type.name, m.name, m.desc)))
        .anyMatch(id -> (accessOf(id) & Opcodes.ACC_PRIVATE) == 0 && fills(id, field, seen));
  }

  private boolean fills(MethodId method, Place.OfField field, Set<MethodId> seen) {
    boolean hasInput =
        Type.getArgumentCount(method.descriptor()) > 0
            || (accessOf(method) & Opcodes.ACC_STATIC) == 0;
    return hasInput
        && seen.add(method)
        && (facts(method).filled.contains(field)
            || facts(method).calls.stream().anyMatch(callee -> fills(callee, field, seen)));
  }

  /** Whether the final field's value owes nothing to its object or to a constructor's arguments. */
  public boolean isSameInAllObjects(Place.OfField field) {
    Facts facts = nestFacts(field.owner());
    Relation ingredients = facts.copies.inverse();
    ingredients.addAll(facts.influences.inverse());
    Set<Place> all = ingredients.reach(field, place -> false);
    return (accessOf(field) & (Opcodes.ACC_FINAL | Opcodes.ACC_STATIC)) == Opcodes.ACC_FINAL
        && !all.isEmpty()
        && all.stream()
            .allMatch(
                place ->
                    place instanceof Place.Literal
                        || place == Anonymous.OPAQUE
                        || (place instanceof Place.OfField other && isConstant(other)));
  }

  private boolean isConstant(Place.OfField field) {
    int constant = Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
    return (accessOf(field) & constant) == constant || field.owner().startsWith("java/");
  }

  /** Whether the field is given a collection that was made with a comparator. */
  public boolean hasOwnOrder(String owner, String field) {
    Place.OfField place = new Place.OfField(internal(owner), field);
    return !Collections.disjoint(origins(place), nestFacts(place.owner()).givenComparator);
  }

  private Set<Place> origins(Place.OfField field) {
    return nestOrigins
        .computeIfAbsent(field.owner(), name -> nestFacts(name).copies.inverse())
        .reach(field, this::isPrivate);
  }

  /** Whether the field is private and its class never returns its value. */
  public boolean isHidden(String owner, String field) {
    Place.OfField place = new Place.OfField(internal(owner), field);
    return isPrivate(place)
        && nestFacts(place.owner()).copies.reach(place, this::isPrivate).stream()
            .noneMatch(copy -> copy instanceof Place.Returned && !isPrivate(copy));
  }

  /** Whether the field is declared final; instrumented classes no longer say. */
  public boolean isFinal(String owner, String field) {
    return (accessOf(new Place.OfField(internal(owner), field)) & Opcodes.ACC_FINAL) != 0;
  }

  /** Whether any code of the class but its static initialiser sets the static field. */
  public boolean isReassigned(Place.OfField field) {
    return files.nest(field.owner()).stream()
        .flatMap(type -> type.methods.stream().map(m -> new MethodId(type.name, m.name, m.desc)))
        .anyMatch(id -> !id.name().equals("<clinit>") && facts(id).staticsWritten.contains(field));
  }

  /** What the methods do, with all that they may call, leaving out the methods that are barred. */
  public Usage usage(Collection<MethodId> entries, Predicate<MethodId> barred) {
    Facts all = new Facts();
    Set<MethodId> seen = new HashSet<>(entries);
    Deque<MethodId> open = new ArrayDeque<>(entries);
    for (int count = 0; !open.isEmpty() && count < MAX_METHODS; count++) {
      MethodId method = open.remove();
      Facts facts = facts(method);
      all.addAll(facts);
      Stream.concat(facts.calls.stream(), overriders(method, all))
          .filter(callee -> !barred.test(callee) && seen.add(callee))
          .forEach(open::add);
    }
    return new Usage(all, this);
  }

  /**
   * The literals that go into a static final field or a final field of an enum, be it a single
   * value, an array, a collection or a pattern. Any other field has none.
   */
  List<Place> fixedContents(Place.OfField field) {
    return isFixed(field) ? contents.computeIfAbsent(field, this::findContents) : List.of();
  }

  private boolean isFixed(Place.OfField field) {
    ClassNode owner = files.find(field.owner());
    int access = accessOf(field);
    return owner != null
        && (access & Opcodes.ACC_FINAL) != 0
        && ((access & Opcodes.ACC_STATIC) != 0 || (owner.access & Opcodes.ACC_ENUM) != 0);
  }

  private List<Place> findContents(Place.OfField field) {
    Facts made = new Facts();
    for (MethodNode method : Objects.requireNonNull(files.find(field.owner())).methods) {
      if (method.name.startsWith("<")) {
        made.addAll(facts(new MethodId(field.owner(), method.name, method.desc)));
      }
    }
    Relation ingredients = made.copies.inverse();
    ingredients.addAll(made.influences.inverse());
    ingredients.addAll(made.valuesOfCreated);
    // A static block fills the field after it is set.
    ingredients.add(Set.of(field), made.meetings.from(field));
    ingredients.add(Set.of(field), Set.of(new Place.Cell(field)));
    return ingredients.reach(field, place -> !(place instanceof Place.Literal)).stream()
        .filter(Place.Literal.class::isInstance)
        .toList();
  }

  /** Also notes that an overriding method shares the parameters and the result. */
  private Stream<MethodId> overriders(MethodId method, Facts into) {
    int fixed = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
    if ((accessOf(method) & fixed) != 0 || method.name().equals("<init>")) {
      return Stream.empty();
    }
    List<MethodId> overriders =
        files.subtypes(method.owner()).stream()
            .map(subtype -> new MethodId(subtype, method.name(), method.descriptor()))
            .filter(id -> files.code(id) != null)
            .toList();
    for (MethodId overrider : overriders) {
      into.copies.add(Set.of(new Place.Returned(overrider)), Set.of(new Place.Returned(method)));
      for (int i = 0; i <= Type.getArgumentCount(method.descriptor()); i++) {
        into.copies.add(
            Set.of(new Place.OfParameter(method, i)), Set.of(new Place.OfParameter(overrider, i)));
      }
    }
    return overriders.stream();
  }

  /** The value that the compiler puts in place of each read of the field, if it is a constant. */
  public @Nullable Object constantValue(String owner, String field) {
    FieldNode declaration = ClassFiles.fieldOf(files.find(internal(owner)), field);
    return declaration == null ? null : declaration.value;
  }

  private boolean isPrivate(Place place) {
    int access = 0;
    if (place instanceof Place.OfField field) {
      access = accessOf(field);
    } else if (place instanceof Place.OfParameter parameter) {
      access = accessOf(parameter.method());
    } else if (place instanceof Place.Returned returned) {
      access = accessOf(returned.method());
    }
    return (access & Opcodes.ACC_PRIVATE) != 0;
  }

  private int accessOf(Place.OfField field) {
    FieldNode declaration = ClassFiles.fieldOf(files.find(field.owner()), field.name());
    return declaration == null ? 0 : declaration.access;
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
