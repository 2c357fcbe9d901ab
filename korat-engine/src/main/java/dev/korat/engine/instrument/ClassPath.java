package dev.korat.engine.instrument;

import dev.korat.engine.analysis.ClassFormat;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The class files of one job, and the hierarchy that they form. Shared by all threads. */
final class ClassPath implements Closeable {
  static final String SUPPORT_PACKAGE = "dev/korat/support/";

  /** A class as it is on disk, and its members without their code. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
  record Entry(Origin origin, byte[] bytes, ClassNode header) {
    /** Whether objects of this class can be candidates. */
    boolean isTracked() {
      int untracked = Opcodes.ACC_INTERFACE | Opcodes.ACC_ENUM | Opcodes.ACC_RECORD;
      return origin == Origin.MODULE && (header.access & untracked) == 0;
    }
  }

  private final Path contracts;
  private final List<Path> module;
  private final URLClassLoader files;
  private final Map<String, Optional<Entry>> entries = new ConcurrentHashMap<>();
  private final QuickCopies quickCopies = new QuickCopies(this);
  final JdkCopies jdkCopies = new JdkCopies();

  ClassPath(Path contracts, List<Path> module, List<Path> libraries) {
    this.contracts = contracts;
    this.module = module;
    URL[] urls =
        Stream.of(List.of(contracts), module, libraries)
            .flatMap(List::stream)
            .map(ClassPath::url)
            .toArray(URL[]::new);
    this.files = new URLClassLoader(urls, null);
  }

  private static URL url(Path path) {
    try {
      return path.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The class with this internal name; null for the JDK's classes and for missing ones. */
  @Nullable Entry find(@Nullable String name) {
    if (name == null || name.startsWith("java/") || name.startsWith("[")) {
      return null;
    }
    if (JdkCopies.isCopy(name)) {
      return jdkCopies.find(name);
    }
    if (QuickCopies.isCopy(name)) {
      return quickCopies.find(name);
    }
    return entries.computeIfAbsent(name, this::load).orElse(null);
  }

  private Optional<Entry> load(String name) {
    String file = name + ".class";
    if (ClassLoader.getPlatformClassLoader().getResource(file) != null) {
      return Optional.empty();
    }
    try (InputStream in = files.getResourceAsStream(file)) {
      if (in == null) {
        return Optional.empty();
      }
      byte[] bytes = in.readAllBytes();
      ClassNode header = new ClassNode();
      ClassFormat.reader(bytes, files.getResource(file)).accept(header, ClassReader.SKIP_CODE);
      return Optional.of(new Entry(originOf(file), bytes, header));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + file, e);
    }
  }

  private Origin originOf(String file) {
    if (file.startsWith(SUPPORT_PACKAGE)) {
      return Origin.SUPPORT;
    }
    if (module.stream().anyMatch(folder -> Files.exists(folder.resolve(file)))) {
      return Origin.MODULE;
    }
    return Files.exists(contracts.resolve(file)) ? Origin.CONTRACT : Origin.LIBRARY;
  }

  /** The class and its superclasses, as far as they are on this path. */
  List<Entry> lineage(@Nullable String name) {
    List<Entry> lineage = new ArrayList<>();
    for (Entry at = find(name); at != null; at = find(at.header().superName)) {
      lineage.add(at);
    }
    return lineage;
  }

  /** Whether the instance field that this reference resolves to has a mark beside it. */
  boolean isMarked(String owner, String field) {
    return lineage(owner).stream()
        .filter(entry -> entry.header().fields.stream().anyMatch(f -> f.name.equals(field)))
        .findFirst()
        .map(Entry::isTracked)
        .orElse(false);
  }

  /** Whether a call surely lands in rewritten code: an abstract method may be the JDK's to run. */
  boolean isInstrumented(String owner, String name, String descriptor) {
    for (Entry entry : lineage(owner)) {
      for (MethodNode method : entry.header().methods) {
        if (method.name.equals(name) && method.desc.equals(descriptor)) {
          return (method.access & (Opcodes.ACC_NATIVE | Opcodes.ACC_ABSTRACT)) == 0;
        }
      }
    }
    return false;
  }

  @Nullable URL resource(String name) {
    return files.findResource(name);
  }

  Enumeration<URL> resources(String name) throws IOException {
    return files.findResources(name);
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}
