package dev.korat.engine.instrument;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Hands the terms of a call's operands to the callee's shadow, or to a model of the callee. */
final class ShadowCalls {
  /** The results that a model may want to see. */
  private static final Pattern MODELLED =
      Pattern.compile(
          ".*\\)(V|\\[.|\\[?Ljava/(lang/(Object|Integer|Long|Short|Byte|Character|Boolean)|math/BigInteger);)");

  private final ShadowCode code;
  private final ClassPath classPath;

  ShadowCalls(ShadowCode code, ClassPath classPath) {
    this.code = code;
    this.classPath = classPath;
  }

  void add(MethodInsnNode call, int top) {
    classPath.jdkCopies.redirect(call);
    List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    boolean receives = call.getOpcode() != Opcodes.INVOKESTATIC;
    int count = operands.size() + (receives ? 1 : 0);
    String key = ShadowCode.keyOf(call.owner, call.name, call.desc);
    ClassPath.Entry callee = classPath.find(call.owner);
    if (callee != null && callee.origin() != Origin.SUPPORT) {
      code.before("call", List.of(), key, count, top - count);
    } else {
      if (receives && !call.name.equals("<init>")) {
        operands.add(0, ShadowCode.OBJECT);
      }
      code.describe(call.owner, call.name, operands, key, count, top);
      if (MODELLED.matcher(call.desc).matches()) {
        code.finish(Type.getReturnType(call.desc));
      }
    }
    takeResult(call.desc, top - count);
  }

  void add(InvokeDynamicInsnNode site, int top) {
    List<Type> operands = List.of(Type.getArgumentTypes(site.desc));
    int count = operands.size();
    if (site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
        && site.bsmArgs[1] instanceof Handle body) {
      ClassPath.Entry owner = classPath.find(body.getOwner());
      if (owner == null) {
        code.before("doubt", List.of());
      } else {
        String key = ShadowCode.keyOf(body.getOwner(), body.getName(), body.getDesc());
        int lasts = owner.origin() == Origin.CONTRACT ? 0 : 1;
        code.before("capture", List.of(), key, count, lasts, top - count);
      }
    } else {
      code.describe(site.bsm.getOwner(), site.bsm.getName(), operands, "", count, top);
      takeResult(site.desc, top - count);
    }
  }

  private void takeResult(String descriptor, int at) {
    if (ShadowCode.isIntegral(Type.getReturnType(descriptor))) {
      code.after("returned", List.of(), at);
    }
  }
}
