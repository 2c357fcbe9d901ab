package dev.korat.plugin.emit;

import dev.korat.engine.analysis.ClassFormat;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** The declarations on a class path and in the JDK, read without loading a class. */
public final class ClassFiles implements Closeable {
  private final URLClassLoader resources;
  private final Map<String, Optional<ClassNode>> declarations = new HashMap<>();
  private final Constructors constructors = new Constructors(this);

  public ClassFiles(List<Path> classpath) throws IOException {
    URL[] urls = new URL[classpath.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = classpath.get(i).toUri().toURL();
    }
    resources = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
  }

  /** A field or method, and the class that declares it. */
  record Member<T>(ClassNode owner, T node) {}

  static Type type(String binaryName) {
    return Type.getObjectType(binaryName.replace('.', '/'));
  }

  Optional<ClassNode> find(String internalName) {
    return declarations.computeIfAbsent(internalName, name -> read(name, ClassReader.SKIP_CODE));
  }

  Optional<ClassNode> withCode(String internalName) {
    return read(internalName, ClassReader.SKIP_FRAMES);
  }

  Constructors constructors() {
    return constructors;
  }

  /** The class and all of its supertypes that can be found, superclasses first. */
  public List<ClassNode> hierarchy(Type type) {
    Set<ClassNode> found = new LinkedHashSet<>();
    collect(type.getInternalName(), found);
    return List.copyOf(found);
  }

  Optional<Member<FieldNode>> field(Type owner, String name) {
    return hierarchy(owner).stream()
        .flatMap(c -> c.fields.stream().map(field -> new Member<>(c, field)))
        .filter(field -> field.node().name.equals(name))
        .findFirst();
  }

  /** The methods of this name, own and inherited, or the class's own constructors. */
  List<Member<MethodNode>> methods(Type owner, String name) {
    return hierarchy(owner).stream()
        .limit(name.equals("<init>") ? 1 : Long.MAX_VALUE)
        .flatMap(c -> c.methods.stream().map(method -> new Member<>(c, method)))
        .filter(method -> method.node().name.equals(name))
        .toList();
  }

  boolean isSubtype(Type type, Type of) {
    if (type.equals(of)) {
      return true;
    }
    if (type.getSort() < Type.ARRAY || of.getSort() < Type.ARRAY) {
      return false;
    }
    if (of.equals(Code.OBJECT)) {
      return true;
    }
    if (type.getSort() == Type.ARRAY) {
      return of.getSort() == Type.ARRAY && isSubtype(component(type), component(of));
    }
    return hierarchy(type).stream().anyMatch(c -> c.name.equals(of.getInternalName()));
  }

  static Type component(Type array) {
    return Type.getType(array.getDescriptor().substring(1));
  }

  long checksum(Type type) {
    CRC32 checksum = new CRC32();
    bytes(type.getInternalName()).ifPresent(checksum::update);
    return checksum.getValue();
  }

  @Override
  public void close() throws IOException {
    resources.close();
  }

  private void collect(String internalName, Set<ClassNode> found) {
    ClassNode node = find(internalName).orElse(null);
    if (node == null || !found.add(node)) {
      return;
    }
    if (node.superName != null) {
      collect(node.superName, found);
    }
    node.interfaces.forEach(name -> collect(name, found));
  }

  private Optional<byte[]> bytes(String internalName) {
    try (InputStream in = resources.getResourceAsStream(internalName + ".class")) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Optional<ClassNode> read(String name, int options) {
    return bytes(name).map(file -> parse(file, name, options));
  }

  private ClassNode parse(byte[] classFile, String name, int options) {
    ClassNode node = new ClassNode();
    ClassFormat.reader(classFile, resources.getResource(name + ".class")).accept(node, options);
    return node;
  }
}
