package dev.korat.plugin.emit;

import com.palantir.javapoet.CodeBlock;
import dev.korat.plugin.emit.ClassFiles.Member;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes uses of members: as plain Java where access allows it, else through reflection. */
final class Calls {
  private static final Type EXCEPTION = Type.getType(Exception.class);

  private final Viewpoint view;
  private final ClassFiles classes;
  private @Nullable Class<? extends Throwable> thrown;

  Calls(Viewpoint view) {
    this.view = view;
    this.classes = view.classes();
  }

  /** What a method must declare to hold the calls written so far. */
  Optional<Class<? extends Throwable>> thrown() {
    return Optional.ofNullable(thrown);
  }

  Code constant(Type owner, String name) {
    Member<FieldNode> field = classes.field(owner, name).orElseThrow(() -> missing(owner, name));
    Type type = Type.getType(field.node().desc);
    if (!view.canName(owner) || !view.canUse(field.owner(), field.node().access)) {
      return Code.of(
          Code.OBJECT,
          "$T.constant($L, $L)",
          Viewpoint.BUILD,
          view.classOf(Type.getObjectType(field.owner().name)),
          Literals.string(name));
    }
    view.uses(field.node().access, field.node().signature);
    Code constant = Code.of(view.visible(type), "$T.$L", view.name(owner), name);
    return field.node().signature == null ? constant : raw(constant);
  }

  /** Calls the only method of this name. */
  Code call(Type owner, String name, List<Code> arguments) {
    Member<MethodNode> method =
        classes.methods(owner, name).stream().findFirst().orElseThrow(() -> missing(owner, name));
    return call(owner, name, method.node().desc, null, arguments);
  }

  Code call(
      Type owner, String name, String descriptor, @Nullable Code receiver, List<Code> arguments) {
    Member<MethodNode> method = method(owner, name, descriptor);
    if (isPlain(owner, method)) {
      return plain(owner, method, receiver, arguments);
    }
    // A public class has the public methods of a superclass that cannot be named.
    if (receiver != null
        && classes.isSubtype(receiver.type(), owner)
        && (method.node().access & Opcodes.ACC_PUBLIC) != 0
        && (method.node().signature == null || isRaw(receiver))
        && isPlain(receiver.type(), method)) {
      return plain(receiver.type(), method, receiver, arguments);
    }
    return reflective(method, receiver, arguments);
  }

  /** Whether it has a generic class as its type, all of whose methods are then erased. */
  boolean isRaw(@Nullable Code receiver) {
    return receiver != null
        && classes.find(receiver.type().getInternalName()).filter(Viewpoint::isGeneric).isPresent();
  }

  /** Whether javac could give the call a narrower type than its erasure, and so reject a use. */
  boolean hasGenericResult(Type owner, String name, String descriptor) {
    String signature = method(owner, name, descriptor).node().signature;
    return signature != null
        && signature.substring(signature.indexOf(')')).matches(".\\[*T.*|.*<.*");
  }

  /** Arguments for an {@code Object...} parameter, none of which may pass for the array. */
  List<Code> spread(List<Code> arguments) {
    boolean ambiguous =
        arguments.size() == 1
            && (arguments.get(0).isNull() || arguments.get(0).type().getSort() == Type.ARRAY);
    return ambiguous ? List.of(view.exactly(arguments.get(0), Code.OBJECT)) : arguments;
  }

  private Member<MethodNode> method(Type owner, String name, String descriptor) {
    return classes.methods(owner, name).stream()
        .filter(method -> method.node().desc.equals(descriptor))
        .findFirst()
        .orElseThrow(() -> missing(owner, name + descriptor));
  }

  /** Whether a test can call it without reflection. */
  boolean isPlain(Type owner, Member<MethodNode> method) {
    boolean takesOuterInstance =
        method.node().name.equals("<init>")
            && Viewpoint.nesting(method.owner())
                .filter(nested -> (nested.access & Opcodes.ACC_STATIC) == 0)
                .isPresent();
    return !takesOuterInstance
        && view.canName(owner)
        && view.canUse(method.owner(), method.node().access)
        && Arrays.stream(Type.getArgumentTypes(method.node().desc)).allMatch(view::canName);
  }

  private Code plain(
      Type owner, Member<MethodNode> member, @Nullable Code receiver, List<Code> arguments) {
    MethodNode method = member.node();
    view.uses(method.access, method.signature);
    method.exceptions.forEach(this::declare);
    Code target = receiver == null ? null : receiver(receiver, owner, method);
    List<Code> passed = arguments(target == null ? owner : target.type(), method, arguments);
    CodeBlock list = Code.commaSeparated(passed);
    if (method.name.equals("<init>")) {
      return Code.around(passed, owner, "new $T($Z$L)", view.name(owner), list);
    }
    Type result = view.visible(Type.getReturnType(method.desc));
    if (target == null) {
      return Code.around(passed, result, "$T.$L($Z$L)", view.name(owner), method.name, list);
    }
    List<Code> parts = Stream.concat(Stream.of(target), passed.stream()).toList();
    // A chain of calls breaks before a dot.
    String format = target.effects().isEmpty() ? "$L.$L($Z$L)" : "$L$Z.$L($L)";
    return Code.around(parts, result, format, target.text(), method.name, list);
  }

  private Code receiver(Code receiver, Type owner, MethodNode method) {
    // A subclass may bind the owner's type variables; only a raw type is sure to take the erasure.
    boolean erased = method.signature == null || isRaw(receiver);
    if (receiver.type().equals(owner) || (erased && classes.isSubtype(receiver.type(), owner))) {
      boolean isCast = receiver.text().toString().startsWith("(");
      return isCast
          ? Code.around(List.of(receiver), receiver.type(), "($L)", receiver.text())
          : receiver;
    }
    Code cast = view.exactly(receiver, owner);
    return Code.around(List.of(cast), owner, "($L)", cast.text());
  }

  private List<Code> arguments(Type searched, MethodNode method, List<Code> arguments) {
    Type[] parameters = Type.getArgumentTypes(method.desc);
    boolean ambiguous =
        (method.access & Opcodes.ACC_VARARGS) != 0
            || classes.methods(searched, method.name).stream()
                .map(other -> Type.getArgumentTypes(other.node().desc))
                .anyMatch(other ->
                    other.length == parameters.length && !Arrays.equals(other, parameters));
    List<Code> passed = new ArrayList<>();
    for (int i = 0; i < parameters.length; i++) {
      Code argument = arguments.get(i);
      passed.add(
          ambiguous
              ? view.exactly(argument, parameters[i])
              : view.assignable(argument, parameters[i]));
    }
    return passed;
  }

  private Code reflective(
      Member<MethodNode> member, @Nullable Code receiver, List<Code> arguments) {
    MethodNode method = member.node();
    List<Code> parts = new ArrayList<>();
    parts.add(Code.of(Code.OBJECT, "$L", view.classOf(Type.getObjectType(member.owner().name))));
    boolean constructs = method.name.equals("<init>");
    if (constructs) {
      parts.add(Literals.of(method.desc));
    } else {
      parts.add(Literals.of(method.name));
      parts.add(Literals.of(method.desc));
      parts.add(receiver == null ? Code.NULL : receiver);
    }
    parts.addAll(spread(arguments));
    return Code.around(
        parts,
        Code.OBJECT,
        constructs ? "$T.construct($Z$L)" : "$T.call($Z$L)",
        Viewpoint.BUILD,
        Code.commaSeparated(parts));
  }

  private Code raw(Code code) {
    return Code.around(List.of(code), code.type(), "($T) $L", view.name(code.type()), code.text());
  }

  private void declare(String exception) {
    if (!classes.isSubtype(Type.getObjectType(exception), EXCEPTION)) {
      thrown = Throwable.class;
    } else if (thrown == null) {
      thrown = Exception.class;
    }
  }

  private static IllegalStateException missing(Type owner, String member) {
    return new IllegalStateException(
        "A test case uses " + owner.getClassName() + "." + member + ", which is in no class file");
  }
}
