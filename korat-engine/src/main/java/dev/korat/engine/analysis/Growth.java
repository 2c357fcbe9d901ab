package dev.korat.engine.analysis;

import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;

/**
 * Whether a class's own methods build up what one of its fields holds. If they do not, its objects
 * get their contents from code that assigns the field, and calls alone would leave them empty.
 */
record Growth(ClassFiles files, Place.OfField field, Type declared) {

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
    Facts facts = new Facts();
    methods().filter(this::takesContents).map(files::facts).forEach(facts::addAll);
    return addsNodes(facts) || (isAssigned() && addsElements(facts));
  }

  /** Those of its class, the subclasses and the classes inside them. Sequences call no others. */
  private Stream<MethodId> methods() {
    return Stream.concat(Stream.of(field.owner()), files.subtypes(field.owner()).stream())
        .flatMap(name ->
            files.methodsAround(name).filter(each -> (each.owner() + "$").startsWith(name + "$")));
  }

  /** A method that takes only nodes, such as one that copies a list, adds nothing to them. */
  private boolean takesContents(MethodId method) {
    return !List.of("<init>", "main").contains(method.name())
        && Stream.of(Type.getArgumentTypes(method.descriptor()))
            .anyMatch(type -> !type.equals(declared));
  }

  private boolean addsNodes(Facts facts) {
    Type node = declared.getSort() == Type.ARRAY ? declared.getElementType() : declared;
    return facts.calls.stream()
        .filter(call -> call.name().equals("<init>") && isKindOf(call.owner(), node))
        .anyMatch(call ->
            links(facts) || List.of(Type.getArgumentTypes(call.descriptor())).contains(node));
  }

  /** A node that only copies a link into another node makes no longer chain. */
  private boolean links(Facts facts) {
    return isKindOf(field.owner(), declared)
        ? facts.copies.inverse().from(field).stream()
            .anyMatch(origin -> !origin.equals(field) && origin != Place.Anonymous.NULL)
        : !facts.fieldsReassigned.isEmpty();
  }

  private boolean isKindOf(String name, Type node) {
    return files.ancestry(name).anyMatch(type -> type.name.equals(node.getInternalName()));
  }

  private boolean addsElements(Facts facts) {
    return facts.filled.contains(field)
        || facts.copies.inverse().from(new Place.Cell(field)).stream()
            .anyMatch(Place.OfParameter.class::isInstance);
  }

  /** No method can add to an array or a collection that the class leaves null. */
  private boolean isAssigned() {
    return methods().anyMatch(method -> files.facts(method).fieldsWritten.contains(field));
  }
}
