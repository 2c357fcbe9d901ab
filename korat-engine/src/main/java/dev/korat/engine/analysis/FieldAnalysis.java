package dev.korat.engine.analysis;

import dev.korat.engine.analysis.Place.Anonymous;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Works out, once for each field, how the code of its class uses it. */
final class FieldAnalysis {
  private final ClassFiles files;
  private final Map<Place.OfField, FieldUse> fields = new ConcurrentHashMap<>();
  private final Map<String, Facts> nests = new ConcurrentHashMap<>();
  private final Map<String, Relation> nestOrigins = new ConcurrentHashMap<>();

  FieldAnalysis(ClassFiles files) {
    this.files = files;
  }

  FieldUse of(Place.OfField field) {
    return fields.computeIfAbsent(field, this::analyze);
  }

  private FieldUse analyze(Place.OfField field) {
    return new FieldUse(
        usesNull(field),
        cellsUseNull(field),
        isFinal(field),
        isReassigned(field),
        isHidden(field),
        isAlwaysFresh(field),
        isFilledByCallers(field),
        Growth.exists(files, field),
        isSameInAllObjects(field),
        hasOwnOrder(field),
        createdClasses(field),
        constructorArguments(field),
        fixedContents(field),
        constantValue(field));
  }

  private boolean usesNull(Place.OfField place) {
    Relation copies = nestFacts(place.owner()).copies;
    return testsForNull(place, place)
        || copies.reach(Anonymous.NULL, Place.OfParameter.class::isInstance).contains(place)
        || isLeftUnset(place);
  }

  private boolean cellsUseNull(Place.OfField place) {
    return testsForNull(place, new Place.Cell(place));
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
        .anyMatch(m ->
            !sets(new MethodId(type.name, m.name, m.desc), field, new HashSet<>())
                || readsFirst(m, field));
  }

  /** As {@code head = new Node(value, head)} does, which ends the list with the unset field. */
  private static boolean readsFirst(MethodNode constructor, Place.OfField field) {
    for (AbstractInsnNode each : constructor.instructions) {
      if (each instanceof MethodInsnNode call && call.owner.equals(field.owner())) {
        return false;
      }
      if (each instanceof FieldInsnNode access
          && field.equals(new Place.OfField(access.owner, access.name))) {
        return access.getOpcode() == Opcodes.GETFIELD
            && access.getPrevious() instanceof VarInsnNode holder
            && holder.var == 0;
      }
    }
    return false;
  }

  private boolean sets(MethodId method, Place.OfField field, Set<MethodId> seen) {
    if (!method.owner().equals(field.owner()) || !seen.add(method)) {
      return false;
    }
    Facts facts = files.facts(method);
    return facts.fieldsWritten.contains(field)
        || facts.staticsWritten.contains(field)
        || facts.calls.stream().anyMatch(callee -> sets(callee, field, seen));
  }

  private boolean isAlwaysFresh(Place.OfField place) {
    Set<Place> origins = origins(place);
    return (files.accessOf(place) & (Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL)) != 0
        && origins.stream().anyMatch(origin -> !origin.isVariable() && origin != Anonymous.NULL)
        && origins.stream().allMatch(origin -> !origin.isVariable() || isPrivate(origin));
  }

  private List<String> createdClasses(Place.OfField place) {
    return origins(place).stream()
        .filter(Place.Created.class::isInstance)
        .map(origin -> ((Place.Created) origin).type().replace('/', '.'))
        .distinct()
        .toList();
  }

  private List<List<Optional<Object>>> constructorArguments(Place.OfField field) {
    return origins(field).stream()
        .map(nestFacts(field.owner()).constructions::get)
        .filter(Objects::nonNull)
        .map(arguments -> arguments.stream().map(Operand::literal).toList())
        .distinct()
        .toList();
  }

  private boolean isFilledByCallers(Place.OfField field) {
    Set<MethodId> seen = new HashSet<>();
    return files
        .methodsAround(field.owner())
        .anyMatch(id -> (files.accessOf(id) & Opcodes.ACC_PRIVATE) == 0 && fills(id, field, seen));
  }

  private boolean fills(MethodId method, Place.OfField field, Set<MethodId> seen) {
    boolean hasInput =
        Type.getArgumentCount(method.descriptor()) > 0
            || (files.accessOf(method) & Opcodes.ACC_STATIC) == 0;
    return hasInput
        && seen.add(method)
        && (files.facts(method).filled.contains(field)
            || files.facts(method).calls.stream().anyMatch(callee -> fills(callee, field, seen)));
  }

  private boolean isSameInAllObjects(Place.OfField field) {
    Facts facts = nestFacts(field.owner());
    Relation ingredients = facts.copies.inverse();
    ingredients.addAll(facts.influences.inverse());
    Set<Place> all = ingredients.reach(field, place -> false);
    return (files.accessOf(field) & (Opcodes.ACC_FINAL | Opcodes.ACC_STATIC)) == Opcodes.ACC_FINAL
        && !all.isEmpty()
        && all.stream()
            .allMatch(place ->
                place instanceof Place.Literal
                    || place == Anonymous.OPAQUE
                    || (place instanceof Place.OfField other && isConstant(other)));
  }

  private boolean isConstant(Place.OfField field) {
    int constant = Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
    return (files.accessOf(field) & constant) == constant || field.owner().startsWith("java/");
  }

  private boolean hasOwnOrder(Place.OfField place) {
    return !Collections.disjoint(origins(place), nestFacts(place.owner()).givenComparator);
  }

  private Set<Place> origins(Place.OfField field) {
    return nestOrigins
        .computeIfAbsent(field.owner(), name -> nestFacts(name).copies.inverse())
        .reach(field, this::isPrivate);
  }

  private boolean isHidden(Place.OfField place) {
    return isPrivate(place)
        && nestFacts(place.owner()).copies.reach(place, this::isPrivate).stream()
            .noneMatch(copy -> copy instanceof Place.Returned && !isPrivate(copy));
  }

  private boolean isFinal(Place.OfField place) {
    return (files.accessOf(place) & Opcodes.ACC_FINAL) != 0;
  }

  private boolean isReassigned(Place.OfField field) {
    return files
        .methodsAround(field.owner())
        .anyMatch(
            id -> !id.name().equals("<clinit>") && files.facts(id).staticsWritten.contains(field));
  }

  private List<Place> fixedContents(Place.OfField field) {
    return isFixed(field) ? findContents(field) : List.of();
  }

  private boolean isFixed(Place.OfField field) {
    ClassNode owner = files.find(field.owner());
    int access = files.accessOf(field);
    return owner != null
        && (access & Opcodes.ACC_FINAL) != 0
        && ((access & Opcodes.ACC_STATIC) != 0 || (owner.access & Opcodes.ACC_ENUM) != 0);
  }

  private List<Place> findContents(Place.OfField field) {
    Facts made = new Facts();
    for (MethodNode method : Objects.requireNonNull(files.find(field.owner())).methods) {
      if (method.name.startsWith("<")) {
        made.addAll(files.facts(new MethodId(field.owner(), method.name, method.desc)));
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

  private @Nullable Object constantValue(Place.OfField field) {
    FieldNode declaration = ClassFiles.fieldOf(files.find(field.owner()), field.name());
    return declaration == null ? null : declaration.value;
  }

  private boolean isPrivate(Place place) {
    int access = 0;
    if (place instanceof Place.OfField field) {
      access = files.accessOf(field);
    } else if (place instanceof Place.OfParameter parameter) {
      access = files.accessOf(parameter.method());
    } else if (place instanceof Place.Returned returned) {
      access = files.accessOf(returned.method());
    }
    return (access & Opcodes.ACC_PRIVATE) != 0;
  }

  private Facts nestFacts(String member) {
    return nests.computeIfAbsent(
        member,
        name -> {
          Facts all = new Facts();
          files.methodsAround(name).map(files::facts).forEach(all::addAll);
          return all;
        });
  }
}
