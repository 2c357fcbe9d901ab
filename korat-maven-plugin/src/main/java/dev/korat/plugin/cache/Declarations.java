package dev.korat.plugin.cache;

import dev.korat.engine.analysis.ClassFormat;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The classes that a worker would load, and digests of what they declare. */
final class Declarations implements Closeable {
  private static final String SUPPORT = "dev/korat/support/";

  private final Path contracts;
  private final List<Path> module;
  private final URLClassLoader files;
  private final Map<String, Optional<ClassNode>> parsed = new HashMap<>();
  private final Map<String, Boolean> areContracts = new HashMap<>();
  private final Map<String, String> members = new HashMap<>();

  Declarations(Path contracts, List<Path> module, List<Path> libraries) throws IOException {
    this.contracts = contracts;
    this.module = module;
    List<URL> urls = new ArrayList<>();
    for (Path entry :
        Stream.of(List.of(contracts), module, libraries).flatMap(List::stream).toList()) {
      urls.add(entry.toUri().toURL());
    }
    this.files = new URLClassLoader(urls.toArray(URL[]::new), null);
  }

  boolean isContract(String name) {
    return !name.startsWith(SUPPORT)
        && areContracts.computeIfAbsent(
            name, key -> Files.exists(contracts.resolve(name + ".class")));
  }

  private boolean isInModule(String name) {
    return module.stream().anyMatch(folder -> Files.exists(folder.resolve(name + ".class")));
  }

  /** Whether the method counts as a part of those that name it. */
  boolean isPart(String owner, MethodNode method) {
    return isLambda(method) || isContract(owner);
  }

  /** A method of a contract class or of the module, by its name and descriptor. */
  @Nullable MethodNode method(String owner, String member) throws IOException {
    ClassNode type = code(owner);
    return type == null
        ? null
        : type.methods.stream()
            .filter(method -> member.equals(method.name + method.desc))
            .findFirst()
            .orElse(null);
  }

  private static boolean isLambda(MethodNode method) {
    return (method.access & Opcodes.ACC_SYNTHETIC) != 0 && method.name.startsWith("lambda$");
  }

  /** A contract class or a class of the module, with its code; null for any other. */
  @Nullable ClassNode code(String name) throws IOException {
    if (!parsed.containsKey(name)) {
      ClassNode type = null;
      if (!name.startsWith("[") && (isContract(name) || isInModule(name))) {
        type = new ClassNode();
        ClassFormat.reader(bytes(name), files.findResource(name + ".class"))
            .accept(type, ClassReader.SKIP_FRAMES);
      }
      parsed.put(name, Optional.ofNullable(type));
    }
    return parsed.get(name).orElse(null);
  }

  /**
   * For a class of the module, its members and those that it inherits, without their code. For any
   * other class, its whole file. A contract class has only static methods, which answer for
   * themselves.
   */
  String members(String name) throws IOException {
    String known = members.get(name);
    if (known == null) {
      ClassNode type = code(name);
      Digest digest = new Digest();
      if (type == null) {
        digest.addBytes(bytes(name));
      } else if (isInModule(name)) {
        digest.addBytes(header(type)).add(members(type.superName));
        for (String parent : type.interfaces) {
          digest.add(members(parent));
        }
      } else if (type.outerClass != null) {
        digest.addFiles(contracts); // An anonymous class in a model method may call any of them.
      }
      known = digest.text();
      members.put(name, known);
    }
    return known;
  }

  private byte[] header(ClassNode type) throws IOException {
    ClassNode header = new ClassNode();
    new ClassReader(bytes(type.name)).accept(header, ClassReader.SKIP_CODE);
    header.methods.removeIf(Declarations::isLambda);
    // The others are listed only because some method names them.
    header.innerClasses.removeIf(
        inner -> !inner.name.equals(type.name) && !type.name.equals(inner.outerName));
    ClassWriter writer = new ClassWriter(0);
    header.accept(writer);
    return writer.toByteArray();
  }

  /** Empty for a class that is not on the path, as the JDK's are not. */
  private byte[] bytes(String name) throws IOException {
    if (files.findResource(name + ".class") == null) {
      return new byte[0];
    }
    try (InputStream in = Objects.requireNonNull(files.getResourceAsStream(name + ".class"))) {
      return in.readAllBytes();
    }
  }

  List<URL> resources(String name) throws IOException {
    return Collections.list(files.findResources(name));
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}
