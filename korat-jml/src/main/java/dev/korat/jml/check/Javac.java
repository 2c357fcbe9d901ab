package dev.korat.jml.check;

import com.sun.source.util.JavacTask;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The running JDK's compiler, on one class path, for sources that are in memory. */
public final class Javac implements Closeable {
  private static final Pattern NEW_CLASS_FILE =
      Pattern.compile("bad class file: (.*)\\s+class file has wrong version (\\d+)");
  private static final int MAJOR_VERSION_OF_JAVA_0 = 44;

  private final JavaCompiler compiler;
  private final StandardJavaFileManager files;
  private final List<String> commonOptions;

  public Javac(List<Path> classpath, List<String> commonOptions) throws IOException {
    this.commonOptions = commonOptions;
    compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new IOException("This Java runtime has no compiler. Run Maven on a JDK.");
    }
    files = compiler.getStandardFileManager(diagnostic -> {}, Locale.ROOT, StandardCharsets.UTF_8);
    files.setLocationFromPaths(StandardLocation.CLASS_PATH, classpath);
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
  }

  /** The folder or jar that holds this module's classes and resources. */
  public static Path ownLocation() throws IOException {
    try {
      return Path.of(Javac.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException("Cannot locate korat-jml", e);
    }
  }

  public static JavaFileObject source(String path, String text) throws IOException {
    try {
      return new SimpleJavaFileObject(
          new URI("memory", null, "/" + path, null), JavaFileObject.Kind.SOURCE) {
        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
          return text;
        }
      };
    } catch (URISyntaxException e) {
      throw new IOException("Cannot name " + path, e);
    }
  }

  /** Javac blames the source that uses a class which is too new for it, and the source is right. */
  public static void refuseNewClassFile(Diagnostic<?> diagnostic) {
    if (!"compiler.err.cant.access".equals(diagnostic.getCode())) {
      return;
    }
    Matcher message = NEW_CLASS_FILE.matcher(diagnostic.getMessage(Locale.ROOT));
    if (message.find()) {
      int java = Integer.parseInt(message.group(2)) - MAJOR_VERSION_OF_JAVA_0;
      throw new UnsupportedClassVersionError(
          ("%s is compiled for Java %d, and Korat runs on JDK %d. Run Maven on JDK %2$d or later,"
                  + " or select one as the toolchain.")
              .formatted(message.group(1), java, Runtime.version().feature()));
    }
  }

  public void writeTo(Path folder) throws IOException {
    files.setLocationFromPaths(
        StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(folder)));
  }

  public JavacTask task(
      List<JavaFileObject> sources,
      DiagnosticListener<JavaFileObject> diagnostics,
      String... options) {
    List<String> all = new ArrayList<>(List.of("-proc:none", "-nowarn", "-Xlint:none"));
    all.addAll(commonOptions);
    Collections.addAll(all, options);
    return (JavacTask)
        compiler.getTask(Writer.nullWriter(), files, diagnostics, all, null, sources);
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}
