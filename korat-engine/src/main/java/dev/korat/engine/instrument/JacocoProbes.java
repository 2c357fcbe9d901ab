package dev.korat.engine.instrument;

import dev.korat.engine.model.Evidence;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jacoco.core.instr.Instrumenter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Adds JaCoCo's probes to a class, before any other rewriting.
 *
 * <pre>boolean[] probes = Hooks.probes("a/Tree", 31); ...; probes[7] = true;</pre>
 */
final class JacocoProbes {
  private final Map<String, Evidence.Probed> classes = new ConcurrentHashMap<>();

  /** A class that JaCoCo refuses, as for a method that would grow too long, stays as it is. */
  byte[] add(byte[] bytes, String name) {
    try {
      return new Instrumenter(this::writeAccess).instrument(bytes, name);
    } catch (IOException refused) {
      return bytes;
    }
  }

  private int writeAccess(long id, String name, int count, MethodVisitor out) {
    classes.put(name, new Evidence.Probed(name, id, count));
    out.visitLdcInsn(name);
    out.visitLdcInsn(count);
    out.visitMethodInsn(
        Opcodes.INVOKESTATIC, Code.HOOKS, "probes", "(Ljava/lang/String;I)[Z", false);
    return 2;
  }

  Evidence.Probed of(String name) {
    return Objects.requireNonNull(classes.get(name));
  }
}
