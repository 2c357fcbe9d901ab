package dev.korat.engine.hook;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The JDK's methods that reach outside one run. Libraries are rewritten like the module, so these
 * are the only ways out. A call is matched as {@code owner.name(descriptor)}, by its beginning, and
 * the first match counts.
 */
public enum Hazard {
  EXIT("java/lang/(System\\.exit|Runtime\\.(exit|halt))\\("),

  /** Harmless or not, depending on a mode or on options. */
  OPEN_FILE(
      "java/io/RandomAccessFile\\.<init>",
      "java/nio/(file/(Files|spi/FileSystemProvider|SecureDirectoryStream))\\.new\\w*Channel",
      "java/nio/channels/(Asynchronous)?FileChannel\\.open",
      "java/nio/file/(FileSystems|spi/FileSystemProvider)\\.newFileSystem",
      "java/util/(zip/ZipFile|jar/JarFile)\\.<init>\\(Ljava/io/File;Z?I",
      "javax/imageio/ImageIO\\.createImageOutputStream"),
  WRITE_FILE(
      "java/(io/(FileOutputStream|FileWriter|PrintWriter|PrintStream)|util/Formatter)\\.<init>\\(L(java/lang/String|java/io/File);",
      "java/io/File\\.(delete|mkdir|renameTo|create|set)",
      "java/nio/file/(Files|spi/FileSystemProvider|SecureDirectoryStream)\\.(write|delete|create|move|set|newOutput|newBufferedWriter|copy(?!.*OutputStream))",
      "java/nio/file/attribute/\\w+View\\.(set|write|delete)",
      "java/util/logging/FileHandler\\.<init>",
      "java/util/prefs/Preferences\\.(user|system|import)",
      "javax/imageio/(ImageIO\\.write|stream/FileImageOutputStream\\.<init>)\\(.*Ljava/io/File;",
      "javax/sound/\\w+/\\w+\\.write\\(.*Ljava/io/File;",
      "javax/xml/transform/stream/StreamResult\\.(<init>|setSystemId)\\(L(java/lang/String|java/io/File);",
      "javax/tools/(Tool|JavaCompiler|DocumentationTool)\\.run|java/util/spi/ToolProvider\\.run",
      "jdk/jfr/Recording\\.(dump|setDestination)|com/sun/management/\\w+\\.dumpHeap"),
  /** What it finds may be different by the time that a test runs. */
  READ_FILE(
      "java/(io/File(InputStream|Reader)|util/(Scanner|zip/ZipFile|jar/JarFile))\\.<init>\\(L(java/io/File|java/nio/file/Path);",
      "java/(io/File(InputStream|Reader)|util/(zip/ZipFile|jar/JarFile))\\.<init>\\(Ljava/lang/String;",
      "java/io/File\\.(exists|list|length|lastModified|can|is(File|Directory|Hidden)|get\\w+Space)",
      "java/nio/file/(Files\\.|Path\\.toRealPath)"),

  /** It lasts, and other targets would see it. */
  SET_JVM(
      "java/lang/System\\.(set(Propert|Out|Err|In)|clearProperty)",
      "java/util/(Locale|TimeZone)\\.setDefault",
      "java/security/Security\\.(set|add|insert|remove)",
      "java/net/\\w+\\.setDefault\\("),
  PROCESS(
      "java/lang/(ProcessBuilder\\.start|Runtime\\.exec|ProcessHandle\\.destroy)",
      "java/awt/Desktop\\.(browse|open|edit|print|mail|moveToTrash)"),
  CONNECT(
      "java/net/(Server|Datagram|Multicast)?Socket\\.<init>",
      "java/net/InetAddress\\.isReachable",
      "java/net/http/HttpClient\\.(send|newWebSocket)",
      "javax/net/.*\\.create(Server)?Socket|javax/net/ssl/SSL(Server)?Socket\\.<init>",
      "java/nio/channels/(\\w*(Socket|Datagram)Channel\\.open|spi/\\w+\\.open\\w*(Socket|Datagram)Channel)",
      "java/sql/DriverManager\\.getConnection",
      "java/util/logging/SocketHandler\\.<init>",
      "java/rmi/(Naming\\.|registry/LocateRegistry\\.|server/UnicastRemoteObject\\.(<init>|export))",
      "javax/management/remote/JMXConnector(Server)?Factory\\.",
      "javax/naming/\\w+/Initial(Dir|Ldap)Context\\.<init>",
      "com/sun/net/httpserver/(Https?Server\\.create|SimpleFileServer\\.createFileServer)"),

  /** Harmless if the address is that of a local file or a resource. */
  OPEN_URL(
      "java/net/URL\\.(open|getContent)",
      "javax/(imageio/ImageIO\\.read|swing/ImageIcon\\.<init>|sound/\\w+/\\w+\\.get\\w+|xml/validation/SchemaFactory\\.newSchema)\\(Ljava/net/URL;",
      "(javax/xml/parsers/\\w+|org/xml/sax/XMLReader)\\.parse\\(Ljava/lang/String;",
      "(javax/xml/transform/stream/StreamSource|org/xml/sax/InputSource)\\.<init>\\(Ljava/lang/String;",
      "javax/naming/(Initial)?Context\\.(lookup|doLookup)\\(Ljava/lang/String;"),

  /** Harmless if no name server has to be asked. */
  LOOK_UP(
      "java/net/Inet[46]?Address\\.get(All)?ByName",
      "java/net/InetSocketAddress\\.<init>\\(Ljava/lang/String;"),
  READ_INPUT(
      "java/lang/IO\\.readln",
      "java/io/File(InputStream|Reader)\\.<init>\\(Ljava/io/FileDescriptor;"),

  /** A pause that nothing is meant to end early. Its length is its {@code long} or its duration. */
  SLEEP(
      "java/(lang/Thread|util/concurrent/(TimeUnit|ForkJoinWorkerThread))\\.sleep\\(",
      "java/util/concurrent/locks/LockSupport\\.parkNanos"),

  /** Work for later, or for threads that cannot be listed. */
  SCHEDULE(
      "java/util/(Timer|concurrent/\\w+)\\.(schedule|delayedExecutor|orTimeout|completeOnTimeout)",
      "java/(lang/Thread|util/concurrent/Executors)\\.\\w*Virtual",
      "java/lang/ref/Cleaner\\.register",
      "(javax/swing/SwingUtilities|java/awt/EventQueue)\\.invoke"),
  SPAWN(
      "java/lang/Thread(\\$Builder[$\\w]*)?\\.start\\(",
      "java/util/concurrent/\\w+\\.(execute|submit|invoke|fork|prestart|subscribe|consume|\\w+Async)",
      "java/util/concurrent/ConcurrentHashMap\\.(forEach|search|reduce)\\w*\\(J",
      "java/util/[\\w/]+\\.parallel"),

  /** As {@link #SPAWN} if its flag is set. */
  STREAM("java/util/stream/StreamSupport\\."),
  TIMED_WAIT(
      "java/[\\w/]+\\.(wait|join|awaitNanos)\\(J",
      "java/[\\w/]+\\.(await\\w*|get|poll\\w*|offer\\w*|try\\w+|exchange|waitFor|timed\\w+)\\(.*JLjava/util/concurrent/TimeUnit;"),

  /** A reading of the clock that the worker cannot move. */
  CLOCK(
      "java/time/(Clock|InstantSource)\\.(system|tick)",
      "java/time/chrono/\\w+\\.(now|dateNow)\\(",
      "java/(util/logging/LogRecord\\.<init>|net/(HttpCookie|CookieManager)\\.)",
      "java/(lang/management/RuntimeMXBean\\.get\\w*[tT]ime|security/cert/\\w+\\.checkValidity\\(\\))",
      "java/util/(Gregorian)?Calendar\\.(getInstance|<init>\\((\\)|L))"),
  STOPWATCH("java/lang/System\\.nanoTime"),

  /** Randomness that the worker cannot seed. */
  ENTROPY(
      "java/security/SecureRandom\\.(next|generateSeed|ints|longs|doubles|<init>|getInstance)",
      "java/util/UUID\\.randomUUID",
      "java/util/random/RandomGenerator\\w*\\.(getDefault|of)"),

  /** A fact about the machine, the JVM or the thread. */
  MACHINE(
      "java/lang/(System\\.(getPropert|getenv)|Integer\\.getInteger|Long\\.getLong|Boolean\\.getBoolean)",
      "java/lang/Runtime\\.(availableProcessors|\\w+Memory|version)",
      "java/lang/Thread\\.(get(Name|Id|Priority|ThreadGroup|\\w*StackTrace)|threadId|toString|isDaemon|activeCount)",
      "java/([\\w/]+\\.getStackTrace|lang/(StackWalker\\.(walk|forEach)|ProcessHandle\\.|management/))",
      "java/(net/(InetAddress\\.getLocalHost|NetworkInterface\\.)|nio/charset/Charset\\.defaultCharset)",
      "java/(util/(Locale|TimeZone)\\.getDefault|time/ZoneId\\.systemDefault)",
      "java/util/concurrent/ForkJoinPool\\.getCommonPoolParallelism"),

  /** Any of the others may be behind it. */
  REFLECT("java/lang/reflect/(Method\\.invoke|Constructor\\.newInstance)\\(");

  private static final Map<String, Optional<Hazard>> KNOWN = new ConcurrentHashMap<>();

  private final Pattern calls;

  Hazard(String... beginnings) {
    this.calls = Pattern.compile(String.join("|", beginnings));
  }

  /** What a call to the JDK risks. The owner is an internal name. */
  public static Optional<Hazard> of(String owner, String name, String descriptor) {
    return KNOWN.computeIfAbsent(
        owner + "." + name + descriptor,
        call -> Stream.of(values()).filter(h -> h.calls.matcher(call).lookingAt()).findFirst());
  }
}
