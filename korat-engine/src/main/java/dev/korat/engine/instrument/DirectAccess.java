package dev.korat.engine.instrument;

import dev.korat.engine.hook.Tracked;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Replaces the reflective accessors of a contract by plain calls. Each hidden member of the
 * module's classes gets a public bridge, which is instrumented like any other code.
 *
 * <pre>
 * public static int korat$get$key(Node node) { return node.key; }            // in Node
 * static int key(Object node) { return Node.korat$get$key((Node) node); }    // in the contract
 * </pre>
 */
final class DirectAccess {
  private static final String ANNOTATION = "L" + ClassPath.SUPPORT_PACKAGE + "Direct;";
  private static final int BRIDGE = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;

  private DirectAccess() {}

  static void addBridges(ClassNode type) {
    type.access |= Opcodes.ACC_PUBLIC;
    boolean isInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
    if (isInterface && (type.version & 0xFFFF) < Opcodes.V1_8) {
      return;
    }
    for (MethodNode method : List.copyOf(type.methods)) {
      if (hasBridge(type, method)) {
        MethodInsnNode call = callOf(type, method);
        String descriptor = staticSignature(call).getDescriptor();
        forward(Code.newMethod(type, BRIDGE, bridgeName(method), descriptor), call);
      }
    }
    for (FieldNode field : type.fields) {
      GeneratorAdapter out = Code.newMethod(type, BRIDGE, getterName(field), getter(type, field));
      out.loadArgs();
      int opcode = isStatic(field.access) ? Opcodes.GETSTATIC : Opcodes.GETFIELD;
      out.visitFieldInsn(opcode, type.name, field.name, field.desc);
      out.returnValue();
    }
  }

  /**
   * Private instance methods stay private, or a subclass's method of that name would override them.
   */
  static void makePublic(ClassNode type) {
    int hidden = Opcodes.ACC_PRIVATE | Opcodes.ACC_PROTECTED;
    type.fields.forEach(field -> field.access = (field.access & ~hidden) | Opcodes.ACC_PUBLIC);
    for (MethodNode method : type.methods) {
      if (method.name.equals("<init>")
          || (isStatic(method.access) && !method.name.equals("<clinit>"))) {
        method.access = (method.access & ~hidden) | Opcodes.ACC_PUBLIC;
      }
    }
  }

  private static boolean hasBridge(ClassNode type, MethodNode method) {
    boolean abstractConstructor =
        method.name.equals("<init>") && (type.access & Opcodes.ACC_ABSTRACT) != 0;
    return (method.access & Opcodes.ACC_SYNTHETIC) == 0
        && !method.name.equals("<clinit>")
        && !abstractConstructor;
  }

  static void replaceAccessors(ClassNode contract, ClassPath classPath) {
    for (MethodNode accessor : contract.methods) {
      if (accessor.invisibleAnnotations != null) {
        for (AnnotationNode annotation : accessor.invisibleAnnotations) {
          if (annotation.desc.equals(ANNOTATION)) {
            replace(accessor, annotation, classPath);
          }
        }
      }
    }
  }

  /** A member of a library has no bridge, and keeps its reflective accessor. */
  private static void replace(MethodNode accessor, AnnotationNode direct, ClassPath classPath) {
    ClassPath.Entry entry = classPath.find(element(direct, "owner").replace('.', '/'));
    if (entry == null || entry.origin() != Origin.MODULE) {
      return;
    }
    ClassNode owner = entry.header();
    String member = element(direct, "name") + element(direct, "descriptor");
    for (FieldNode field : owner.fields) {
      if (member.equals(field.name + field.desc)) {
        redirect(accessor, owner, getterName(field), getter(owner, field));
      }
    }
    for (MethodNode method : owner.methods) {
      if (member.equals(method.name + method.desc) && hasBridge(owner, method)) {
        String descriptor = staticSignature(callOf(owner, method)).getDescriptor();
        redirect(accessor, owner, bridgeName(method), descriptor);
      }
    }
  }

  private static String element(AnnotationNode annotation, String name) {
    for (int i = 0; i < annotation.values.size(); i += 2) {
      if (annotation.values.get(i).equals(name)) {
        return (String) annotation.values.get(i + 1);
      }
    }
    throw new IllegalArgumentException("@Direct has no " + name);
  }

  private static void redirect(MethodNode accessor, ClassNode owner, String name, String bridge) {
    Type[] wanted = Type.getArgumentTypes(bridge);
    Type[] given = Type.getArgumentTypes(accessor.desc);
    if (wanted.length != given.length) {
      return; // The constructor of an enum or a local class has parameters that its source lacks.
    }
    accessor.instructions.clear();
    accessor.tryCatchBlocks.clear();
    accessor.localVariables = null;
    accessor.visibleLocalVariableAnnotations = null;
    accessor.invisibleLocalVariableAnnotations = null;
    var out = new GeneratorAdapter(accessor, accessor.access, accessor.name, accessor.desc);
    for (int i = 0; i < given.length; i++) {
      out.loadArg(i);
      convert(out, given[i], wanted[i]);
    }
    boolean isInterface = (owner.access & Opcodes.ACC_INTERFACE) != 0;
    out.visitMethodInsn(Opcodes.INVOKESTATIC, owner.name, name, bridge, isInterface);
    convert(out, Type.getReturnType(bridge), out.getReturnType());
    out.returnValue();
  }

  private static void convert(GeneratorAdapter out, Type from, Type to) {
    if (Code.isReference(to) && !from.equals(to)) {
      out.checkCast(to);
    }
  }

  /** The type of a static method that does what the call does. */
  static Type staticSignature(MethodInsnNode call) {
    Type owner = Type.getObjectType(call.owner);
    if (call.name.equals("<init>")) {
      return Type.getMethodType(owner, Type.getArgumentTypes(call.desc));
    }
    boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
    return Type.getMethodType(isStatic ? call.desc : "(" + owner + call.desc.substring(1));
  }

  /** Writes a body that passes its arguments on to the call. */
  static void forward(GeneratorAdapter out, MethodInsnNode call) {
    if (call.name.equals("<init>")) {
      out.newInstance(Type.getObjectType(call.owner));
      out.dup();
    }
    out.loadArgs();
    call.accept(out);
    out.returnValue();
  }

  private static MethodInsnNode callOf(ClassNode type, MethodNode method) {
    boolean isInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
    int opcode = isInterface ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
    if (isStatic(method.access)) {
      opcode = Opcodes.INVOKESTATIC;
    } else if ((method.access & Opcodes.ACC_PRIVATE) != 0 || method.name.equals("<init>")) {
      opcode = Opcodes.INVOKESPECIAL;
    }
    return new MethodInsnNode(opcode, type.name, method.name, method.desc, isInterface);
  }

  static String bridgeName(String method, boolean isStatic) {
    return Tracked.PREFIX
        + (method.equals("<init>") ? "new" : (isStatic ? "static$" : "call$") + method);
  }

  private static String bridgeName(MethodNode method) {
    return bridgeName(method.name, isStatic(method.access));
  }

  private static String getterName(FieldNode field) {
    return Tracked.PREFIX + "get$" + field.name;
  }

  private static String getter(ClassNode type, FieldNode field) {
    return (isStatic(field.access) ? "()" : "(L" + type.name + ";)") + field.desc;
  }

  static boolean isStatic(int access) {
    return (access & Opcodes.ACC_STATIC) != 0;
  }
}
