package dev.korat.engine.analysis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;

/**
 * Whether calls of a class build up what one of its fields holds. If they do not, its objects get
 * their contents from code that assigns the field, and sequences would leave them empty.
 */
record Growth(ClassFiles files, Place.OfField field, Type declared) {
  private static final int MOST_METHODS = 300;

  static boolean exists(ClassFiles files, Place.OfField field) {
    FieldNode declaration = ClassFiles.fieldOf(files.find(field.owner()), field.name());
    if (declaration == null
        || (declaration.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC))
            != 0) {
      return false;
    }
    Type declared = Type.getType(declaration.desc);
    return declared.getSort() >= Type.ARRAY && new Growth(files, field, declared).exists();
  }

  private boolean exists() {
    List<MethodId> entries = entries();
    // With no argument, a method can give a structure more nodes, but an array no other values.
    Facts all = factsOf(entries);
    Facts given = factsOf(entries.stream().filter(Growth::takesArguments).toList());
    return addsNodes(factsOf(entries.stream().filter(Growth::mayAddNodes).toList()))
        || (all.fieldsWritten.contains(field) && addsElements(given))
        // As in buckets.get(hash).add(key).
        || (all.filled.contains(field) && given.refilled.contains(field));
  }

  /** What sequences are sure to call, in its class and the subclasses. */
  private List<MethodId> entries() {
    List<MethodId> open =
        Stream.concat(Stream.of(field.owner()), files.subtypes(field.owner()).stream())
            .flatMap(name -> files.methodsAround(name).filter(each -> each.owner().equals(name)))
            .filter(each -> !is(each, Opcodes.ACC_PRIVATE) && !each.isInitializer())
            .filter(each -> !is(each, Opcodes.ACC_STATIC) || returnsOwner(each))
            .toList();
    boolean anyPublic =
        open.stream()
            .anyMatch(each ->
                is(each, Opcodes.ACC_PUBLIC) && !isConstructor(each) && !each.isAlwaysPublic());
    return open.stream()
        .filter(each -> !anyPublic || is(each, Opcodes.ACC_PUBLIC) || isConstructor(each))
        .toList();
  }

  private boolean is(MethodId method, int modifier) {
    return (files.accessOf(method) & modifier) != 0;
  }

  private static boolean isConstructor(MethodId method) {
    return method.name().equals("<init>");
  }

  private static boolean takesArguments(MethodId method) {
    return Type.getArgumentCount(method.descriptor()) > 0;
  }

  private static boolean returnsOwner(MethodId method) {
    return Type.getReturnType(method.descriptor()).equals(Type.getObjectType(method.owner()));
  }

  /** A copy has no more nodes than its original, and a sentinel is always the same. */
  private static boolean mayAddNodes(MethodId method) {
    return takesArguments(method) || !(isConstructor(method) || returnsOwner(method));
  }

  /** What the methods do, with those that they call. */
  private Facts factsOf(List<MethodId> methods) {
    Facts all = new Facts();
    Set<MethodId> seen = new HashSet<>(methods);
    Deque<MethodId> open = new ArrayDeque<>(methods);
    for (int count = 0; !open.isEmpty() && count < MOST_METHODS; count++) {
      Facts facts = files.facts(open.remove());
      all.addAll(facts);
      facts.calls.stream().filter(seen::add).forEach(open::add);
    }
    return all;
  }

  private boolean addsNodes(Facts facts) {
    Type node = declared.getSort() == Type.ARRAY ? declared.getElementType() : declared;
    return facts.calls.stream()
        .filter(call -> isConstructor(call) && files.isKindOf(call.owner(), node.getInternalName()))
        .anyMatch(call ->
            links(facts, node) || List.of(Type.getArgumentTypes(call.descriptor())).contains(node));
  }

  /** A node that only copies a link into another node makes no longer chain. */
  private boolean links(Facts facts, Type node) {
    return !files.isKindOf(field.owner(), node.getInternalName())
        || facts
            .copies
            .inverse()
            .from(declared.equals(node) ? field : new Place.Cell(field))
            .stream()
            .anyMatch(origin -> !origin.equals(field) && origin != Place.Anonymous.NULL);
  }

  private boolean addsElements(Facts facts) {
    Place cell = new Place.Cell(field);
    return facts.filled.contains(field)
        || facts.filled.contains(cell)
        || facts.copies.inverse().from(cell).stream()
            .anyMatch(
                origin -> origin instanceof Place.OfParameter || origin instanceof Place.Returned);
  }
}
