package dev.korat.engine.instrument;

import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Takes random numbers and the time of day from the hooks, which can repeat the one and move the
 * other.
 *
 * <pre>
 * new Random(Hooks.seed()); Hooks.dice().nextDouble(); LocalDate.now(Hooks.clock());
 * </pre>
 */
final class Seeds {
  private static final String RANDOM = "java/util/Random";
  private static final String CLOCK = "Ljava/time/Clock;";
  private static final Set<String> GENERATORS = Set.of(RANDOM, "java/util/SplittableRandom");

  private enum Source {
    NONE,
    GENERATOR,
    GENERATOR_FROM_CLOCK,
    MATH,
    SHUFFLE,
    THREAD_LOCAL,
    MILLIS,
    DATE,
    NOW
  }

  private Seeds() {}

  static boolean affects(MethodInsnNode call) {
    return sourceOf(call) != Source.NONE;
  }

  private static Source sourceOf(MethodInsnNode call) {
    if (!call.owner.startsWith("java/")) {
      return Source.NONE;
    }
    if (GENERATORS.contains(call.owner) && call.name.equals("<init>")) {
      if (call.desc.equals("()V")) {
        return Source.GENERATOR;
      }
      return readsClock(call.getPrevious()) ? Source.GENERATOR_FROM_CLOCK : Source.NONE;
    }
    if (call.owner.equals("java/util/concurrent/ThreadLocalRandom")) {
      return call.name.matches("next\\w+|ints|longs|doubles") ? Source.THREAD_LOCAL : Source.NONE;
    }
    if (call.name.equals("now") && call.owner.matches("java/time/\\w+")) {
      return call.desc.contains(CLOCK) ? Source.NONE : Source.NOW;
    }
    return switch (call.owner + "." + call.name + call.desc) {
      case "java/lang/Math.random()D", "java/lang/StrictMath.random()D" -> Source.MATH;
      case "java/util/Collections.shuffle(Ljava/util/List;)V" -> Source.SHUFFLE;
      case "java/lang/System.currentTimeMillis()J" -> Source.MILLIS;
      case "java/util/Date.<init>()V" -> Source.DATE;
      default -> Source.NONE;
    };
  }

  private static boolean readsClock(AbstractInsnNode instruction) {
    return instruction instanceof MethodInsnNode call
        && (call.name.equals("currentTimeMillis") || call.name.equals("nanoTime"));
  }

  static void apply(MethodNode method, MethodInsnNode call) {
    Code code = new Code();
    switch (sourceOf(call)) {
      case NONE -> {}
      case GENERATOR -> addArgument(code, call, "seed", "J");
      case GENERATOR_FROM_CLOCK -> code.op(Opcodes.POP2).hook("seed", "()J");
      case SHUFFLE -> addArgument(code, call, "dice", "L" + RANDOM + ";");
      case DATE -> addArgument(code, call, "currentTimeMillis", "J");
      case MILLIS -> call.owner = Code.HOOKS;
      case MATH -> {
        call.name = "nextDouble";
        askDice(code, call);
      }
      case THREAD_LOCAL -> {
        Type[] arguments = Type.getArgumentTypes(call.desc);
        int[] locals = code.spill(method, arguments);
        askDice(code.op(Opcodes.POP), call);
        for (int i = 0; i < locals.length; i++) {
          code.load(arguments[i], locals[i]);
        }
      }
      case NOW -> {
        int end = call.desc.indexOf(')');
        code.hook("clock", call.desc.substring(0, end + 1) + CLOCK);
        call.desc = "(" + CLOCK + call.desc.substring(end);
      }
    }
    code.before(method, call);
  }

  private static void addArgument(Code code, MethodInsnNode call, String hook, String type) {
    code.hook(hook, "()" + type);
    call.desc = call.desc.replace(")", type + ")");
  }

  private static void askDice(Code code, MethodInsnNode call) {
    code.hook("dice", "()L" + RANDOM + ";");
    call.setOpcode(Opcodes.INVOKEVIRTUAL);
    call.owner = RANDOM;
  }
}
