package dev.korat.engine.instrument;

import dev.korat.engine.hook.Tracked;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Makes a class {@link Tracked}.
 *
 * <pre>
 * public transient int korat$mark$left;
 * public void korat$put(int field, int mark, long bits, Object reference) {
 *   switch (field) {
 *     case 0: korat$mark$left = mark; left = (Node) reference; return;
 *     default: super.korat$put(field, mark, bits, reference);
 *   }
 * }
 * </pre>
 */
final class Marks {
  private static final String PUT = Tracked.PREFIX + "put";
  private static final String PUT_TYPE = "(IIJ" + Code.OBJECT + ")V";
  private static final String IDENTITY = Tracked.PREFIX + "identity";
  private static final int HIDDEN =
      Opcodes.ACC_PUBLIC | Opcodes.ACC_TRANSIENT | Opcodes.ACC_SYNTHETIC;

  private Marks() {}

  static String nameOf(String field) {
    return Tracked.PREFIX + "mark$" + field;
  }

  static void add(ClassNode type, ClassPath classPath) {
    List<ClassPath.Entry> ancestors = classPath.lineage(type.superName);
    List<ClassPath.Entry> tracked = ancestors.stream().filter(ClassPath.Entry::isTracked).toList();
    int inherited = tracked.stream().mapToInt(a -> instanceFields(a.header()).size()).sum();
    List<FieldNode> fields = instanceFields(type);
    for (FieldNode field : fields) {
      field.access &= ~Opcodes.ACC_FINAL;
      type.fields.add(new FieldNode(HIDDEN, nameOf(field.name), "I", null, null));
    }
    for (FieldNode field : type.fields) {
      if (field.desc.startsWith("Ljava/util/")) {
        // A search puts a collection of its own in the place of a static one.
        field.access &= ~Opcodes.ACC_FINAL;
      }
    }
    writePut(type, fields, inherited);
    if (tracked.isEmpty()) {
      type.interfaces.add(Type.getInternalName(Tracked.class));
      type.fields.add(new FieldNode(HIDDEN, IDENTITY, "I", null, null));
      writeIdentity(type, IDENTITY);
      if (type.superName.equals("java/lang/Object")
          && type.methods.stream().noneMatch(m -> (m.name + m.desc).equals("hashCode()I"))) {
        writeIdentity(type, "hashCode");
      }
    }
  }

  private static List<FieldNode> instanceFields(ClassNode type) {
    return type.fields.stream().filter(field -> !DirectAccess.isStatic(field.access)).toList();
  }

  private static void writePut(ClassNode type, List<FieldNode> fields, int inherited) {
    GeneratorAdapter out = Code.newMethod(type, Opcodes.ACC_PUBLIC, PUT, PUT_TYPE);
    MethodNode body = type.methods.getLast();
    if (!fields.isEmpty()) {
      Label[] cases = Stream.generate(Label::new).limit(fields.size()).toArray(Label[]::new);
      Label other = new Label();
      out.loadArg(0);
      out.visitTableSwitchInsn(inherited, inherited + cases.length - 1, other, cases);
      for (int i = 0; i < cases.length; i++) {
        startCase(body, type, cases[i]);
        writeCase(out, type, fields.get(i));
      }
      startCase(body, type, other);
    }
    if (inherited > 0) {
      out.loadThis();
      out.loadArgs();
      out.visitMethodInsn(Opcodes.INVOKESPECIAL, type.superName, PUT, PUT_TYPE, false);
    }
    out.returnValue();
  }

  private static void startCase(MethodNode body, ClassNode type, Label label) {
    Object[] locals = {
      type.name, Opcodes.INTEGER, Opcodes.INTEGER, Opcodes.LONG, "java/lang/Object"
    };
    body.visitLabel(label);
    body.visitFrame(Opcodes.F_NEW, locals.length, locals, 0, new Object[0]);
  }

  private static void writeCase(GeneratorAdapter out, ClassNode type, FieldNode field) {
    out.loadThis();
    out.loadArg(1);
    out.visitFieldInsn(Opcodes.PUTFIELD, type.name, nameOf(field.name), "I");
    out.loadThis();
    Type fieldType = Type.getType(field.desc);
    if (Code.isReference(fieldType)) {
      out.loadArg(3);
      out.checkCast(fieldType);
    } else {
      out.loadArg(2);
      Code.decode(out, fieldType);
    }
    out.visitFieldInsn(Opcodes.PUTFIELD, type.name, field.name, field.desc);
    out.returnValue();
  }

  /** {@code return korat$identity = Hooks.hashOnce(korat$identity);} */
  private static void writeIdentity(ClassNode type, String name) {
    GeneratorAdapter out = Code.newMethod(type, Opcodes.ACC_PUBLIC, name, "()I");
    out.loadThis();
    out.dup();
    out.visitFieldInsn(Opcodes.GETFIELD, type.name, IDENTITY, "I");
    out.visitMethodInsn(Opcodes.INVOKESTATIC, Code.HOOKS, "hashOnce", "(I)I", false);
    out.dupX1();
    out.visitFieldInsn(Opcodes.PUTFIELD, type.name, IDENTITY, "I");
    out.returnValue();
  }
}
