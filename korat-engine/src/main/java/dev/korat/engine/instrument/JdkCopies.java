package dev.korat.engine.instrument;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Copies the JDK's static methods on integers, such as {@code Math.floorMod} and {@code
 * Integer.bitCount}, into classes that can be shadowed like any other.
 */
final class JdkCopies {
  private static final String PACKAGE = "korat$jdk/";
  private static final Pattern OWNERS =
      Pattern.compile("java/lang/(Math|StrictMath|Integer|Long|Short|Byte|Character|Boolean)");
  private static final Pattern ON_INTEGERS = Pattern.compile("\\([ZBCSIJ]+\\)[ZBCSIJ]");

  /** What the methods use to refuse their arguments. */
  private static final Pattern REFUSALS =
      Pattern.compile("java/lang/(\\w+Exception|StringBuilder)");

  private final Map<String, List<MethodNode>> originals = new HashMap<>();
  private final Map<String, Boolean> copyable = new HashMap<>();
  private final Map<String, ClassPath.Entry> copies = new HashMap<>();

  static boolean isCopy(String name) {
    return name.startsWith(PACKAGE);
  }

  /** Makes the call go to the copy of its method, if there is one. */
  synchronized void redirect(MethodInsnNode call) {
    if (call.getOpcode() == Opcodes.INVOKESTATIC && isCopyable(call.owner, call.name, call.desc)) {
      call.owner = PACKAGE + call.owner;
    }
  }

  synchronized ClassPath.Entry find(String name) {
    return copies.computeIfAbsent(name, this::copy);
  }

  private ClassPath.Entry copy(String name) {
    String owner = name.substring(PACKAGE.length());
    ClassNode type = Code.newClass(name, "java/lang/Object");
    for (MethodNode method : methodsOf(owner)) {
      if (isCopyable(owner, method.name, method.desc)) {
        method.access = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
        method.visibleAnnotations = null;
        type.methods.add(method);
      }
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return new ClassPath.Entry(Origin.LIBRARY, writer.toByteArray(), type);
  }

  private boolean isCopyable(String owner, String name, String descriptor) {
    if (!OWNERS.matcher(owner).matches() || !ON_INTEGERS.matcher(descriptor).matches()) {
      return false;
    }
    String key = owner + "." + name + descriptor;
    if (copyable.putIfAbsent(key, false) == null) {
      copyable.put(
          key,
          methodsOf(owner).stream()
              .filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
              .filter(
                  method -> DirectAccess.isStatic(method.access) && method.instructions.size() > 0)
              .anyMatch(
                  method -> Stream.of(method.instructions.toArray()).allMatch(this::standsAlone)));
    }
    return copyable.getOrDefault(key, false);
  }

  private boolean standsAlone(AbstractInsnNode instruction) {
    return instruction instanceof MethodInsnNode call
        ? REFUSALS.matcher(call.owner).matches() || isCopyable(call.owner, call.name, call.desc)
        : !(instruction instanceof FieldInsnNode || instruction instanceof InvokeDynamicInsnNode);
  }

  private List<MethodNode> methodsOf(String owner) {
    return originals.computeIfAbsent(owner, JdkCopies::read);
  }

  private static List<MethodNode> read(String owner) {
    try (InputStream in = Object.class.getResourceAsStream("/" + owner + ".class")) {
      ClassNode type = new ClassNode();
      new ClassReader(Objects.requireNonNull(in)).accept(type, ClassReader.SKIP_DEBUG);
      return type.methods;
    } catch (IllegalArgumentException newerThanAsm) {
      return List.of();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
