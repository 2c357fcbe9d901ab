package dev.korat.engine.analysis;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds the {@link Outsiders} of all the classes of a package, in one pass over its code. */
final class PackageAccess {
  private static final int NOT_SHARED =
      Opcodes.ACC_PUBLIC | Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;

  private final ClassFiles files;
  private final Map<String, Map<String, Outsiders>> packages = new ConcurrentHashMap<>();

  PackageAccess(ClassFiles files) {
    this.files = files;
  }

  Outsiders of(String owner) {
    return packages
        .computeIfAbsent(owner.substring(0, owner.lastIndexOf('/') + 1), this::scan)
        .getOrDefault(owner, Outsiders.none());
  }

  private Map<String, Outsiders> scan(String prefix) {
    Map<String, Outsiders> found = new HashMap<>();
    for (ClassNode user : files.classesIn(prefix)) {
      user.methods.forEach(method -> method.instructions.forEach(each -> note(user, each, found)));
    }
    return found;
  }

  private void note(ClassNode user, AbstractInsnNode instruction, Map<String, Outsiders> found) {
    if (instruction instanceof FieldInsnNode access) {
      Place.OfField field = files.field(access.owner, access.name);
      if ((files.accessOf(field) & NOT_SHARED) == 0 && isOutside(user, field.owner())) {
        Outsiders outsiders = found.computeIfAbsent(field.owner(), _ -> Outsiders.none());
        if (access.getOpcode() == Opcodes.PUTFIELD) {
          outsiders.assigned().add(field.name());
        } else if (Type.getType(access.desc).getSort() >= Type.ARRAY) {
          outsiders.opened().add(field.name());
        }
      }
    } else if (instruction instanceof MethodInsnNode call) {
      noteCall(user, new MethodId(call.owner, call.name, call.desc), found);
    } else if (instruction instanceof InvokeDynamicInsnNode site) {
      for (Object argument : site.bsmArgs) {
        if (argument instanceof Handle method) {
          noteCall(
              user, new MethodId(method.getOwner(), method.getName(), method.getDesc()), found);
        }
      }
    }
  }

  private void noteCall(ClassNode user, MethodId call, Map<String, Outsiders> found) {
    MethodId method = files.method(call.owner(), call.name(), call.descriptor());
    if (method != null
        && (files.accessOf(method) & NOT_SHARED) == 0
        && isOutside(user, method.owner())) {
      found
          .computeIfAbsent(method.owner(), _ -> Outsiders.none())
          .called()
          .add(method.name() + method.descriptor());
    }
  }

  private boolean isOutside(ClassNode user, String owner) {
    for (int end = user.name.length(); end > 0; end = user.name.lastIndexOf('$', end - 1)) {
      if (files.isKindOf(user.name.substring(0, end), owner)) {
        return false;
      }
    }
    return true;
  }
}
