package dev.korat.engine.instrument;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Stops a run before a JDK call that would exit, do harm, or take an extreme argument at its word.
 */
final class Guards {
  private static final Pattern EXIT =
      Pattern.compile("java/lang/(System\\.exit|Runtime\\.(exit|halt))\\(.*");

  /** Calls are matched as {@code owner.name(descriptor)}. */
  private static final Map<String, Pattern> HARM =
      Map.of(
          "write or delete a file",
          anyOf(
              "java/io/(FileOutputStream|FileWriter|RandomAccessFile)\\.<init>\\(L(java/lang/String|java/io/File);",
              "java/(io/PrintWriter|io/PrintStream|util/Formatter)\\.<init>\\(L(java/lang/String|java/io/File);",
              "java/io/File\\.(delete|mkdir|renameTo|create|set)",
              "java/nio/file/Files\\.(write|delete|create|move|copy|set|newOutput|newBufferedWriter|newByteChannel)",
              "java/nio/channels/(Asynchronous)?FileChannel\\.open"),
          "start a process",
          anyOf("java/lang/ProcessBuilder\\.start", "java/lang/Runtime\\.exec"),
          "open a connection",
          anyOf(
              "java/net/(Server|Datagram|Multicast)?Socket\\.<init>",
              "java/net/URL\\.(open|getContent)",
              "java/net/InetAddress\\.get(All)?ByName",
              "java/net/http/HttpClient\\.(send|newWebSocket)",
              "javax/net/.*\\.create(Server)?Socket",
              "java/nio/channels/\\w*(Socket|Datagram)Channel\\.open",
              "java/sql/DriverManager\\.getConnection"));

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
              "java/math/\\w+\\.(pow|shift|setScale|movePoint|scaleBy|setBit|flipBit|clearBit|divide|<init>)"),
          0L,
          anyOf("java/.*\\.(sleep|wait|parkNanos)\\("));

  /** A logger's own files and connections are the user's choice, and no harm. */
  private static final Pattern LOGGING =
      anyOf("ch/qos/logback/", "org/apache/log", "org/slf4j/", "org/tinylog/");

  private Guards() {}

  private static Pattern anyOf(String... beginnings) {
    return Pattern.compile("(" + String.join("|", beginnings) + ").*");
  }

  static void add(ClassNode type, MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof MethodInsnNode call
          && affects(call)
          && !LOGGING.matcher(type.name).matches()) {
        guard(method, call).before(method, call);
      }
    }
  }

  static boolean affects(MethodInsnNode call) {
    return call.owner.startsWith("java")
        && (EXIT.matcher(text(call)).matches()
            || match(HARM, call).isPresent()
            || match(SIZED, call).isPresent());
  }

  private static Code guard(MethodNode method, MethodInsnNode call) {
    Code code = new Code();
    Optional<String> harm = match(HARM, call);
    Optional<Long> limit = match(SIZED, call);
    if (harm.isPresent()) {
      return code.push(harm.get()).hook("forbid", "(Ljava/lang/String;)V");
    }
    if (limit.isEmpty()) {
      return code.hook("exit", "()V");
    }
    Type[] arguments = Type.getArgumentTypes(call.desc);
    int[] locals = code.spill(method, arguments);
    for (int i = 0; i < arguments.length; i++) {
      code.load(arguments[i], locals[i]);
      if (arguments[i].equals(Type.INT_TYPE)) {
        code.op(Opcodes.DUP, Opcodes.I2L).push(limit.get()).hook("afford", "(JJ)V");
      } else if (arguments[i].equals(Type.LONG_TYPE) && !call.name.equals("<init>")) {
        code.op(Opcodes.DUP2).push(limit.get()).hook("afford", "(JJ)V");
      }
    }
    return code;
  }

  private static <T> Optional<T> match(Map<T, Pattern> table, MethodInsnNode call) {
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
