package dev.korat.plugin.cache;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Digests a method's code. Lambdas and the methods of contract classes have numbered names, which
 * change with edits elsewhere; they count as part of the method that names them, under their place
 * in its walk.
 */
final class MethodDigest {
  /** A literal of the user's that looks like a place also stands in the text of its clause. */
  private static final Pattern PLACE = Pattern.compile("^([^\\s\"]+\\.(java|jml)):\\d+$");

  private final Digest digest;
  private final Declarations classes;
  private final boolean exact;
  private final List<Part> walk = new ArrayList<>();

  private record Part(String owner, MethodNode method) {}

  private MethodDigest(Digest digest, Declarations classes, boolean exact) {
    this.digest = digest;
    this.classes = classes;
    this.exact = exact;
  }

  /** The method goes by its name and descriptor. One that is not there adds nothing. */
  static void add(Digest digest, Declarations classes, String owner, String member, boolean exact)
      throws IOException {
    MethodDigest walker = new MethodDigest(digest, classes, exact);
    MethodNode method = classes.method(owner, member);
    if (method != null) {
      walker.walk.add(new Part(owner, method));
      for (int i = 0; i < walker.walk.size(); i++) {
        walker.add(walker.walk.get(i));
      }
    }
  }

  private void add(Part part) throws IOException {
    MethodNode original = part.method();
    boolean namesLines = !exact && classes.isContract(part.owner());
    MethodNode method = new MethodNode(original.access, "method", original.desc, null, null);
    original.accept(method);
    if (!exact) {
      method.localVariables = null;
    }
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof LineNumberNode && !exact) {
        method.instructions.remove(instruction);
      } else if (instruction instanceof LdcInsnNode load
          && load.cst instanceof String text
          && namesLines) {
        load.cst = PLACE.matcher(text).replaceFirst("$1");
      } else {
        normalize(instruction);
      }
    }
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V17, 0, "Owner", null, "java/lang/Object", null);
    method.accept(writer);
    digest.addBytes(writer.toByteArray());
  }

  private void normalize(AbstractInsnNode instruction) throws IOException {
    if (instruction instanceof MethodInsnNode call) {
      call.name = nameOf(call.owner, call.name, call.desc);
    } else if (instruction instanceof FieldInsnNode field) {
      nameOf(field.owner, "<clinit>", "()V");
    } else if (instruction instanceof InvokeDynamicInsnNode site) {
      site.bsmArgs = site.bsmArgs.clone();
      for (int i = 0; i < site.bsmArgs.length; i++) {
        if (site.bsmArgs[i] instanceof Handle at) {
          String name = nameOf(at.getOwner(), at.getName(), at.getDesc());
          site.bsmArgs[i] =
              new Handle(at.getTag(), at.getOwner(), name, at.getDesc(), at.isInterface());
        }
      }
    }
  }

  private String nameOf(String owner, String name, String descriptor) throws IOException {
    addOwner(owner);
    MethodNode callee = classes.method(owner, name + descriptor);
    if (callee == null || !classes.isPart(owner, callee)) {
      return name;
    }
    Part part = new Part(owner, callee);
    if (!walk.contains(part)) {
      walk.add(part);
    }
    return "part" + walk.indexOf(part);
  }

  /** Which member a name stands for depends on what its class declares and inherits. */
  private void addOwner(String owner) throws IOException {
    if (classes.code(owner) != null) {
      digest.add(classes.members(owner));
    }
  }
}
