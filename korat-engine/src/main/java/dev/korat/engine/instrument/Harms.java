package dev.korat.engine.instrument;

import dev.korat.engine.hook.Hazard;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Tells whether a method can come to a call with a side effect, on any path, in the module or in a
 * library. It follows each call to the method that it names, and each lambda.
 */
final class Harms {
  private static final int MOST_METHODS = 5_000;
  private static final Set<Hazard> HARMFUL =
      EnumSet.of(Hazard.WRITE_FILE, Hazard.PROCESS, Hazard.CONNECT);

  private record Callee(String owner, String name, String descriptor) {}

  private final ClassPath classPath;
  private final Map<String, ClassNode> classes = new HashMap<>();

  /** None of these leads to harm, or the sandbox would have been halted. */
  private final Set<Callee> seen = new HashSet<>();

  Harms(ClassPath classPath) {
    this.classPath = classPath;
  }

  /** Whether any of the methods that the calling thread is in can. */
  synchronized boolean lieAhead() {
    Deque<Callee> open = new ArrayDeque<>();
    StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .forEach(frame ->
            open.add(
                new Callee(
                    frame.getClassName().replace('.', '/'),
                    frame.getMethodName(),
                    frame.getDescriptor())));
    while (!open.isEmpty() && seen.size() < MOST_METHODS) {
      Callee callee = open.remove();
      if (!Guards.isLogger(callee.owner())
          && seen.add(callee)
          && code(callee).anyMatch(at -> isHarmful(at, open))) {
        return true;
      }
    }
    return false;
  }

  private Stream<AbstractInsnNode> code(Callee callee) {
    return classPath.lineage(callee.owner()).stream()
        .filter(entry -> entry.origin() == Origin.MODULE || entry.origin() == Origin.LIBRARY)
        .flatMap(entry ->
            classes.computeIfAbsent(entry.header().name, name -> parse(entry)).methods.stream())
        .filter(
            method -> method.name.equals(callee.name()) && method.desc.equals(callee.descriptor()))
        .limit(1)
        .flatMap(method -> Stream.of(method.instructions.toArray()));
  }

  private static ClassNode parse(ClassPath.Entry entry) {
    ClassNode type = new ClassNode();
    new ClassReader(entry.bytes()).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return type;
  }

  private boolean isHarmful(AbstractInsnNode instruction, Deque<Callee> open) {
    if (instruction instanceof InvokeDynamicInsnNode site) {
      return Stream.of(site.bsmArgs)
          .anyMatch(argument ->
              argument instanceof Handle handle
                  && isHarmful(MethodReferences.callOf(handle), open));
    }
    if (instruction instanceof MethodInsnNode call) {
      open.add(new Callee(call.owner, call.name, call.desc));
      return Guards.hazard(call, classPath).filter(HARMFUL::contains).isPresent();
    }
    // Whether a channel is opened for writing depends on its options.
    return instruction instanceof FieldInsnNode option
        && option.owner.equals("java/nio/file/StandardOpenOption")
        && !option.name.equals("READ");
  }
}
