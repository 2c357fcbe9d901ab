package dev.korat.engine.analysis;

import dev.korat.engine.model.Question;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Answers questions about what a module's code does. Classes go by their binary names. */
public final class ModuleCode {
  /** The nearest so many methods tell what a call does with its inputs. */
  private static final int MAX_METHODS = 1_000;

  private final ClassFiles files;
  private final FieldAnalysis fields;
  private final PackageAccess packages;
  private final Consumer<Question> listener;

  public ModuleCode(Path classes) {
    this(List.of(classes), List.of());
  }

  public ModuleCode(List<Path> classes, List<Path> contracts) {
    this.files = new ClassFiles(classes, contracts);
    this.fields = new FieldAnalysis(files);
    this.packages = new PackageAccess(files);
    this.listener = question -> {};
  }

  private ModuleCode(ModuleCode shared, Consumer<Question> listener) {
    this.files = shared.files;
    this.fields = shared.fields;
    this.packages = shared.packages;
    this.listener = listener;
  }

  /** The same code, which tells the listener of all that its answers rest on. */
  public ModuleCode telling(Consumer<Question> newListener) {
    return new ModuleCode(this, newListener);
  }

  public boolean contains(String className) {
    listener.accept(Question.on(Question.Kind.CLASS, internal(className)));
    return files.isInModule(internal(className));
  }

  /** The module's classes that extend or implement the type, in order of their names. */
  public List<String> subtypes(String className) {
    return subtypesOf(internal(className)).map(n -> n.replace('/', '.')).toList();
  }

  private Stream<String> subtypesOf(String internalName) {
    listener.accept(Question.on(Question.Kind.SUBTYPES, internalName));
    return files.subtypes(internalName).stream();
  }

  public Outsiders outsiders(Class<?> type) {
    return outsiders(type.getName());
  }

  public Outsiders outsiders(String className) {
    listener.accept(Question.on(Question.Kind.OUTSIDERS, internal(className)));
    return packages.of(internal(className));
  }

  /** The modifiers in the class file. A loaded class may have been opened up. */
  public int accessOf(MethodId method) {
    listener.accept(Question.on(Question.Kind.CLASS, method.owner()));
    return files.accessOf(method);
  }

  public boolean isPrivate(Executable member) {
    return Modifier.isPrivate(accessOf(MethodId.of(member)));
  }

  public boolean isPrivate(Field field) {
    return Modifier.isPrivate(accessOf(field));
  }

  public int accessOf(Field field) {
    Place.OfField place = Place.OfField.of(field);
    listener.accept(Question.on(Question.Kind.CLASS, place.owner()));
    return files.accessOf(place);
  }

  public FieldUse field(Field field) {
    return field(Place.OfField.of(field));
  }

  public FieldUse field(Place.OfField field) {
    listener.accept(new Question(Question.Kind.FIELD, field.owner(), field.name()));
    return fields.of(field);
  }

  /**
   * {@link FieldUse#usesNull}, or for a name that ends in {@code []}, {@link
   * FieldUse#cellsUseNull}.
   */
  public boolean usesNull(String owner, String name) {
    FieldUse use = field(new Place.OfField(internal(owner), name.replace("[]", "")));
    return name.endsWith("[]") ? use.cellsUseNull() : use.usesNull();
  }

  public boolean hasInitializer(String className) {
    return isDeclared(new MethodId(internal(className), "<clinit>", "()V"));
  }

  /** The static fields that the methods themselves read. */
  public List<Place.OfField> staticsReadIn(List<MethodId> methods) {
    return methods.stream().flatMap(m -> files.facts(m).staticsRead.stream()).distinct().toList();
  }

  /** Where values that vary can go, as long as no other methods run. */
  public Taint taint(List<MethodId> methods, Taint.Sources sources) {
    return new Taint(files, methods, sources);
  }

  /** The methods that others can call, in a top-level class and the classes inside it. */
  Stream<MethodId> entriesAround(String className) {
    List<ClassNode> nest = files.nest(internal(className));
    nest.forEach(type -> listener.accept(Question.on(Question.Kind.CLASS, type.name)));
    return nest.stream()
        .flatMap(type ->
            type.methods.stream()
                .filter(m -> (m.access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) == 0)
                .map(m -> new MethodId(type.name, m.name, m.desc)))
        .filter(method -> !method.isInitializer());
  }

  /** What the methods do, with all that they may call, leaving out the methods that are barred. */
  public Usage usage(Collection<MethodId> entries, Predicate<MethodId> barred) {
    Facts all = new Facts();
    Set<MethodId> seen = new HashSet<>(entries);
    Deque<MethodId> open = new ArrayDeque<>(entries);
    for (int count = 0; !open.isEmpty() && count < MAX_METHODS; count++) {
      MethodId method = open.remove();
      ask(method);
      Facts facts = files.facts(method);
      all.addAll(facts);
      Stream.concat(facts.calls.stream(), overriders(method, all))
          .filter(callee -> !barred.test(callee) && seen.add(callee))
          .forEach(open::add);
    }
    return new Usage(all, this);
  }

  /** Whether a method, or one of the module's that it calls, has a loop, a lambda or recursion. */
  public boolean repeats(MethodId method) {
    return repeats(method, new HashMap<>());
  }

  /** Takes for each method that has been begun whether it is still under way. */
  private boolean repeats(MethodId method, Map<MethodId, Boolean> begun) {
    Boolean underWay = begun.putIfAbsent(method, true);
    if (underWay != null) {
      return underWay;
    }
    ask(method);
    MethodNode code = files.code(method);
    boolean repeats =
        code != null
            && (loops(code.instructions)
                || files.facts(method).calls.stream().anyMatch(callee -> repeats(callee, begun)));
    begun.put(method, false);
    return repeats;
  }

  private static boolean loops(InsnList code) {
    return Stream.of(code.toArray())
        .anyMatch(each ->
            each instanceof InvokeDynamicInsnNode
                || (each instanceof JumpInsnNode jump
                    && code.indexOf(jump.label) < code.indexOf(jump)));
  }

  /** Also notes that an overriding method shares the parameters and the result. */
  private Stream<MethodId> overriders(MethodId method, Facts into) {
    int fixed = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
    if ((files.accessOf(method) & fixed) != 0 || method.name().equals("<init>")) {
      return Stream.empty();
    }
    List<MethodId> overriders =
        subtypesOf(method.owner())
            .map(subtype -> new MethodId(subtype, method.name(), method.descriptor()))
            .filter(this::isDeclared)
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

  private boolean isDeclared(MethodId method) {
    ask(method);
    return files.code(method) != null;
  }

  private void ask(MethodId method) {
    listener.accept(
        new Question(Question.Kind.METHOD, method.owner(), method.name() + method.descriptor()));
  }

  private static String internal(String className) {
    return className.replace('.', '/');
  }
}
