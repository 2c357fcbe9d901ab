package dev.korat.engine.instrument;

import dev.korat.engine.hook.Hazard;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Asks before a JDK call that has a {@link Hazard}, or that takes an extreme argument at its word.
 *
 * <pre>
 * Hooks.pass(new Object[] {file}, WRITE_FILE); file.delete();
 * Thread.sleep(millis * Hooks.pass(new Object[] {millis}, SLEEP));
 * Hooks.afford(n, 100_000); text.repeat(n);
 * </pre>
 */
final class Guards {
  private static final Type OBJECT = Type.getType(Object.class);
  private static final Type HAZARD = Type.getType(Hazard.class);
  private static final String STREAM = "Ljava/io/InputStream;";
  private static final String HANDLE = "Ljava/lang/invoke/MethodHandle;";

  /** Calls that cost as much as an argument, with the largest argument that is affordable. */
  private static final Map<Long, Pattern> SIZED =
      Map.of(
          100_000L,
          anyOf(
              "java/.*\\.(repeat|indent|copyOf|copyOfRange|nCopies|ensureCapacity|setLength|setSize)\\(",
              "java/.*\\.(range|rangeClosed|limit|ints|longs|doubles|allocate|allocateDirect|newInstance)\\(",
              "java/(util/[\\w/]*(List|Set|Map|Queue|Deque|Vector|Array|table)|lang/StringBu\\w+|io/\\w+)\\.<init>",
              "java/util/BitSet\\.(set|flip)"),
          1_000L,
          anyOf(
              "java/math/\\w+\\.(pow|shift|setScale|movePoint|scaleBy|setBit|flipBit|clearBit|divide|<init>)"));

  /** A logger's own files and connections are the user's choice, and no harm. */
  private static final Pattern LOGGING =
      anyOf("ch/qos/logback/", "org/apache/log", "org/slf4j/", "org/tinylog/");

  private Guards() {}

  private static Pattern anyOf(String... beginnings) {
    return Pattern.compile("(" + String.join("|", beginnings) + ").*");
  }

  static boolean isLogger(String internalName) {
    return LOGGING.matcher(internalName).matches();
  }

  static void add(ClassNode type, MethodNode method, ClassPath classPath) {
    boolean logger = isLogger(type.name);
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof MethodInsnNode call) {
        Hazard hazard = hazard(call, classPath).orElse(null);
        // Whoever starts a thread, the hooks have to know.
        if (hazard != null && (!logger || hazard == Hazard.SPAWN || hazard == Hazard.SCHEDULE)) {
          pass(method, call, hazard).before(method, call);
        } else if (!logger) {
          adapt(method, call);
        }
      } else if (instruction instanceof FieldInsnNode field
          && field.owner.equals("java/lang/System")
          && field.name.equals("in")) {
        new Code().hook("input", "(" + STREAM + ")" + STREAM).after(method, field);
      }
    }
  }

  private static void adapt(MethodNode method, MethodInsnNode call) {
    if (findsHandle(call)) {
      new Code().hook("guard", "(" + HANDLE + ")" + HANDLE).after(method, call);
    }
    match(SIZED, call).ifPresent(limit -> afford(method, call, limit).before(method, call));
    Seeds.apply(method, call);
  }

  static boolean affects(MethodInsnNode call, ClassPath classPath) {
    return hazard(call, classPath).isPresent()
        || match(SIZED, call).isPresent()
        || Seeds.affects(call);
  }

  /** A method that a class inherits from the JDK is as hazardous as it is there. */
  static Optional<Hazard> hazard(MethodInsnNode call, ClassPath classPath) {
    List<ClassPath.Entry> lineage = classPath.lineage(call.owner);
    if (lineage.isEmpty()) {
      return Hazard.of(call.owner, call.name, call.desc);
    }
    if (classPath.isInstrumented(call.owner, call.name, call.desc)) {
      return Optional.empty();
    }
    String inJdk = lineage.getLast().header().superName;
    return Hazard.of(inJdk, call.name, call.desc);
  }

  private static boolean findsHandle(MethodInsnNode call) {
    return call.owner.equals("java/lang/invoke/MethodHandles$Lookup") && call.desc.endsWith(HANDLE);
  }

  private static Code pass(MethodNode method, MethodInsnNode call, Hazard hazard) {
    List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    if (call.getOpcode() != Opcodes.INVOKESTATIC && !call.name.equals("<init>")) {
      operands.add(0, OBJECT);
    }
    Code code = new Code();
    int[] locals = code.spill(method, operands.toArray(Type[]::new));
    // Later rewriting spills operands of its own in the middle of this code.
    method.maxLocals += operands.stream().mapToInt(Type::getSize).sum();
    boolean inNanos = call.name.endsWith("Nanos");
    code.push(operands.size() + (inNanos ? 1 : 0));
    code.add(new TypeInsnNode(Opcodes.ANEWARRAY, OBJECT.getInternalName()));
    for (int i = 0; i < locals.length; i++) {
      box(code.op(Opcodes.DUP).push(i).load(operands.get(i), locals[i]), operands.get(i));
      code.op(Opcodes.AASTORE);
    }
    if (inNanos) {
      String unit = "java/util/concurrent/TimeUnit";
      code.op(Opcodes.DUP).push(locals.length);
      code.add(new FieldInsnNode(Opcodes.GETSTATIC, unit, "NANOSECONDS", "L" + unit + ";"));
      code.op(Opcodes.AASTORE);
    }
    code.add(
        new FieldInsnNode(
            Opcodes.GETSTATIC, HAZARD.getInternalName(), hazard.name(), HAZARD.getDescriptor()));
    code.hook("pass", "([" + Code.OBJECT + HAZARD + ")J");
    if (hazard == Hazard.SLEEP) {
      scaleLength(code, operands, locals);
    } else {
      code.op(Opcodes.POP2);
    }
    for (int i = 0; i < locals.length; i++) {
      code.load(operands.get(i), locals[i]);
    }
    return code;
  }

  private static void box(Code code, Type type) {
    String box =
        switch (type.getSort()) {
          case Type.LONG -> "java/lang/Long";
          case Type.BOOLEAN -> "java/lang/Boolean";
          case Type.INT -> "java/lang/Integer";
          default -> null;
        };
    if (box != null) {
      String descriptor = "(" + type.getDescriptor() + ")L" + box + ";";
      code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, box, "valueOf", descriptor, false));
    } else if (!Code.isReference(type)) {
      code.op(type.getSize() == 2 ? Opcodes.POP2 : Opcodes.POP, Opcodes.ACONST_NULL);
    }
  }

  /** Multiplies the length of a sleep by the long on the stack. */
  private static void scaleLength(Code code, List<Type> operands, int[] locals) {
    int at = Math.max(operands.indexOf(Type.LONG_TYPE), 0);
    Type length = operands.get(at);
    code.load(length, locals[at]);
    if (length.equals(Type.LONG_TYPE)) {
      code.op(Opcodes.LMUL);
    } else {
      code.op(Opcodes.DUP_X2, Opcodes.POP);
      code.add(
          new MethodInsnNode(
              Opcodes.INVOKEVIRTUAL, length.getInternalName(), "multipliedBy", "(J)" + length));
    }
    code.add(new VarInsnNode(length.getOpcode(Opcodes.ISTORE), locals[at]));
  }

  private static Code afford(MethodNode method, MethodInsnNode call, long limit) {
    Code code = new Code();
    Type[] arguments = Type.getArgumentTypes(call.desc);
    int[] locals = code.spill(method, arguments);
    for (int i = 0; i < arguments.length; i++) {
      code.load(arguments[i], locals[i]);
      if (arguments[i].equals(Type.INT_TYPE)) {
        code.op(Opcodes.DUP, Opcodes.I2L).push(limit).hook("afford", "(JJ)V");
      } else if (arguments[i].equals(Type.LONG_TYPE) && !call.name.equals("<init>")) {
        code.op(Opcodes.DUP2).push(limit).hook("afford", "(JJ)V");
      }
    }
    return code;
  }

  private static <T> Optional<T> match(Map<T, Pattern> table, MethodInsnNode call) {
    if (!call.owner.startsWith("java/")) {
      return Optional.empty();
    }
    String text = text(call);
    return table.entrySet().stream()
        .filter(row -> row.getValue().matcher(text).matches())
        .map(Map.Entry::getKey)
        .findAny();
  }

  private static String text(MethodInsnNode call) {
    return call.owner + "." + call.name + call.desc;
  }
}
