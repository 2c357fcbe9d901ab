package dev.korat.engine.instrument;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Watches the orders of iteration that differ from one JVM to the next: those of immutable sets and
 * maps, and those of hash tables with enums for keys.
 *
 * <pre>
 * Set&lt;String&gt; names = Hooks.unordered(Set.of("a", "b"));
 * Hooks.walk(colours); for (Colour colour : colours) { ... }
 * </pre>
 */
final class Orders {
  private static final String TAKES_OBJECT = "(" + Code.OBJECT + ")V";
  private static final Pattern TABLE =
      Pattern.compile("java/(lang/Iterable|util/(Collection|(concurrent/)?\\w*(Set|Map)))");
  private static final Set<String> WALKS =
      Set.of(
          "iterator", "stream", "forEach", "keySet", "values", "entrySet", "toArray", "toString");

  private Orders() {}

  static void add(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof InvokeDynamicInsnNode site && site.name.startsWith("makeConcat")) {
        announceAll(method, site);
      } else if (instruction instanceof MethodInsnNode call && call.owner.startsWith("java/")) {
        if (call.owner.equals("java/util/stream/Stream") && call.name.equals("collect")) {
          new Code().hook("unordered", "(" + Code.OBJECT + ")" + Code.OBJECT).after(method, call);
        } else if (makesImmutable(call)) {
          String type = "L" + call.owner + ";";
          new Code().hook("unordered", "(" + type + ")" + type).after(method, call);
        } else if (mayWalk(call)) {
          announce(method, call);
        }
      }
    }
  }

  private static boolean makesImmutable(MethodInsnNode call) {
    return call.getOpcode() == Opcodes.INVOKESTATIC
        && (call.owner.equals("java/util/Set") || call.owner.equals("java/util/Map"))
        && call.desc.endsWith(")L" + call.owner + ";");
  }

  private static boolean mayWalk(MethodInsnNode call) {
    return walksReceiver(call)
        || (call.name.matches("valueOf|append|toString")
            && call.desc.startsWith("(" + Code.OBJECT + ")"))
        || call.desc.matches(".*L(java/util/Collection|java/lang/Iterable);\\).*");
  }

  private static boolean walksReceiver(MethodInsnNode call) {
    return call.getOpcode() != Opcodes.INVOKESTATIC
        && WALKS.contains(call.name)
        && TABLE.matcher(call.owner).matches();
  }

  private static void announceAll(MethodNode method, InvokeDynamicInsnNode concatenation) {
    Type[] parts = Type.getArgumentTypes(concatenation.desc);
    if (Stream.of(parts).noneMatch(Orders::mayBeTable)) {
      return;
    }
    Code code = new Code();
    int[] locals = code.spill(method, parts);
    for (int i = 0; i < parts.length; i++) {
      code.load(parts[i], locals[i]);
      if (mayBeTable(parts[i])) {
        code.op(Opcodes.DUP).hook("walk", TAKES_OBJECT);
      }
    }
    code.before(method, concatenation);
  }

  private static boolean mayBeTable(Type type) {
    return type.getDescriptor().equals(Code.OBJECT)
        || TABLE.matcher(type.getInternalName()).matches();
  }

  /** The collection is the receiver, or else the last argument. */
  private static void announce(MethodNode method, MethodInsnNode call) {
    Code code = new Code();
    Type[] above = walksReceiver(call) ? Type.getArgumentTypes(call.desc) : new Type[0];
    int[] locals = code.spill(method, above);
    code.op(Opcodes.DUP).hook("walk", TAKES_OBJECT);
    for (int i = 0; i < above.length; i++) {
      code.load(above[i], locals[i]);
    }
    code.before(method, call);
  }
}
