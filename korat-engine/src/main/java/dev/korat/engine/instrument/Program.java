package dev.korat.engine.instrument;

import dev.korat.engine.hook.Coverage;
import dev.korat.engine.model.Evidence;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The code of one job. Each class is rewritten once, however many sandboxes load it. */
public final class Program implements Closeable {
  private final ClassPath classPath;
  private final @Nullable JacocoProbes jacoco;
  private boolean open;
  private boolean traced;
  private boolean shadowed;
  private final Map<String, byte[]> rewritten = new ConcurrentHashMap<>();
  private final AtomicInteger probes = new AtomicInteger(Coverage.RESERVED_PROBES);

  public Program(Path contracts, List<Path> module, List<Path> libraries) {
    this(new ClassPath(contracts, module, libraries), null);
  }

  private Program(ClassPath classPath, @Nullable JacocoProbes jacoco) {
    this.classPath = classPath;
    this.jacoco = jacoco;
  }

  /** The same code with JaCoCo's probes in the module's classes. It is closed with this one. */
  public Program probed() {
    return new Program(classPath, new JacocoProbes());
  }

  /**
   * The same code, which also reports the calls between the module's methods. It is closed with
   * this one.
   */
  public Program traced() {
    Program copy = new Program(classPath, null);
    copy.traced = true;
    return copy;
  }

  /**
   * The same code, which keeps a term beside each integer and has no candidates. It is closed with
   * this one.
   */
  public Program shadowed() {
    Program copy = new Program(classPath, null);
    copy.shadowed = true;
    return copy;
  }

  Evidence.Probed probesOf(String internalName) {
    return Objects.requireNonNull(jacoco).of(internalName);
  }

  /**
   * Makes the fields, constructors and static methods of the classes public, which resumable copies
   * of their methods need. It must come before any class is loaded.
   */
  public Program open() {
    open = true;
    return this;
  }

  boolean isOpen() {
    return open;
  }

  /** A class before it is instrumented, with expanded frames; null if it is not opened. */
  @Nullable ClassNode opened(String internalName) {
    ClassPath.Entry entry = classPath.find(internalName);
    if (entry == null || entry.origin() == Origin.LIBRARY) {
      return null;
    }
    ClassNode type = read(entry, ClassReader.EXPAND_FRAMES);
    DirectAccess.addBridges(type);
    return type;
  }

  private ClassNode read(ClassPath.Entry entry, int options) {
    ClassNode type = new ClassNode();
    byte[] bytes =
        jacoco != null && entry.origin() == Origin.MODULE
            ? jacoco.add(entry.bytes(), entry.header().name)
            : entry.bytes();
    new ClassReader(bytes).accept(type, options);
    if (entry.origin() == Origin.CONTRACT) {
      DirectAccess.replaceAccessors(type, classPath);
    }
    MethodReferences.bridge(type, classPath);
    return type;
  }

  /** A fresh copy of the program, with static state of its own. */
  public Sandbox newSandbox() {
    return new Sandbox(this);
  }

  ClassPath classPath() {
    return classPath;
  }

  byte @Nullable [] rewritten(String internalName) {
    ClassPath.Entry entry = classPath.find(internalName);
    return entry == null ? null : rewritten.computeIfAbsent(internalName, name -> rewrite(entry));
  }

  private byte[] rewrite(ClassPath.Entry entry) {
    Origin origin = entry.origin();
    boolean shadows = shadowed && origin != Origin.SUPPORT && !Guards.isLogger(entry.header().name);
    ClassNode type = read(entry, shadows ? ClassReader.EXPAND_FRAMES : 0);
    int ownMethods = type.methods.size();
    boolean opened = open && origin != Origin.LIBRARY;
    if (origin == Origin.MODULE || opened) {
      DirectAccess.addBridges(type);
    }
    if (opened) {
      DirectAccess.makePublic(type);
    }
    if (shadows) {
      type.methods.replaceAll(method -> Shadows.of(type, method, classPath));
    }
    for (int i = 0; i < type.methods.size(); i++) {
      if (type.methods.get(i).instructions.size() > 0) {
        rewrite(type, type.methods.get(i), origin, i < ownMethods);
      }
    }
    if (entry.isTracked()) {
      Marks.add(type, classPath);
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }

  /** Only straight-line code is inserted, so the method's stack map frames stay valid. */
  private void rewrite(ClassNode type, MethodNode method, Origin origin, boolean own) {
    boolean key = open && origin == Origin.MODULE && Keys.isPlain(method);
    if (own && origin != Origin.SUPPORT && !key) {
      Steps.count(type, method, origin);
    }
    if (own && origin == Origin.MODULE && !shadowed) {
      Probes.add(method, probes);
    }
    if (own && origin == Origin.MODULE && traced) {
      Probes.addCalls(method, probes, classPath);
    }
    if (own && origin == Origin.MODULE && !open) {
      Visits.add(type, method);
    }
    if (!shadowed && (origin == Origin.MODULE || origin == Origin.CONTRACT)) {
      Equalities.add(method);
    }
    if (origin != Origin.SUPPORT) {
      Guards.add(type, method, classPath);
    }
    if (!open && (origin == Origin.MODULE || origin == Origin.CONTRACT)) {
      // Only what becomes a passing test needs this, and a long search writes none.
      Orders.add(method);
    }
    if (!shadowed) {
      Barriers.add(type, method, classPath, key ? "readKey" : "read");
      Escapes.add(method, classPath);
    }
    Substitutions.apply(method);
  }

  @Override
  public void close() throws IOException {
    classPath.close();
  }
}
