package dev.korat.engine.instrument;

import dev.korat.engine.hook.Hazard;
import dev.korat.engine.hook.Hooks;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Resumable;
import dev.korat.engine.hook.Subject;
import dev.korat.engine.model.ConnectionGuard;
import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.Question;
import dev.korat.engine.model.TargetSpec;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.util.EnumSet;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Loads one copy of the rewritten program. It sees the JDK, the hooks and the public API, and
 * nothing else.
 */
public final class Sandbox extends ClassLoader implements ConnectionGuard {

  private static final String HOOKS = Hooks.class.getName();

  /** The hooks' package, and the public APIs with the types in their signatures. */
  private static final Pattern SHARED =
      Pattern.compile(
          "dev\\.korat\\.(engine\\.(hook|spec|symbolic)\\.[^.]+|(Finitization|Values|Structures)(\\$.*)?)|korat\\.finitization\\..*");

  private static final Set<Hazard> DRAWS =
      EnumSet.of(Hazard.CLOCK, Hazard.STOPWATCH, Hazard.ENTROPY, Hazard.MACHINE);

  private final Program program;
  private final Monitor monitor;
  private final Harms harms;
  private final Visits visits = new Visits();

  Sandbox(Program program) {
    super(ClassLoader.getPlatformClassLoader());
    this.program = program;
    this.harms = new Harms(program.classPath());
    setDefaultAssertionStatus(true);
    try (InputStream in = Objects.requireNonNull(Hooks.class.getResourceAsStream("Hooks.class"))) {
      this.monitor = (Monitor) define(HOOKS, in.readAllBytes()).getField("MONITOR").get(null);
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException("cannot load the hooks", e);
    }
  }

  public Monitor monitor() {
    return monitor;
  }

  /** Whether the code that the calling thread is in can come to a side effect. */
  public boolean mayDoHarm() {
    return harms.lieAhead();
  }

  @Override
  public void connecting(List<Class<?>> callers) {
    if (callers.stream().noneMatch(type -> Guards.isLogger(type.getName().replace('.', '/')))) {
      monitor.gate.pass(Hazard.CONNECT, new Object[0]);
    }
  }

  /** The classes whose code has run, in a sandbox with JaCoCo's probes. */
  public List<Evidence.Probed> probed() {
    return monitor.probes.keySet().stream().sorted().map(program::probesOf).toList();
  }

  /** What has been loaded, read and run so far. */
  public List<Question> questions() {
    return visits.questions(program.classPath(), monitor);
  }

  /** Whether a method has run. Takes its class's internal name, and its name and descriptor. */
  public boolean hasEntered(String owner, String member) {
    return monitor.entered[Visits.hashOf(owner, member)];
  }

  /** Whether a call asks for the time, a random number or a fact about the machine. */
  public boolean draws(MethodInsnNode call) {
    return Seeds.affects(call)
        || Guards.hazard(call, program.classPath()).filter(DRAWS::contains).isPresent();
  }

  /** The class with this binary name, not yet initialised. */
  public Class<?> type(String name) {
    try {
      return Class.forName(name, false, this);
    } catch (ClassNotFoundException e) {
      throw new TypeNotPresentException(name, e);
    }
  }

  /**
   * Links the methods that judge a target.
   *
   * @param check takes every input; null when there is only a predicate
   */
  public Subject link(List<TargetSpec.Assumption> assumptions, @Nullable Method check) {
    SubjectWriter writer = new SubjectWriter(calls(assumptions), check);
    try {
      Class<?> type = define(writer.className(), writer.write());
      return (Subject) type.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot link the contract", e);
    }
  }

  private List<SubjectWriter.Call> calls(List<TargetSpec.Assumption> assumptions) {
    return assumptions.stream().map(a -> new SubjectWriter.Call(method(a), a.inputs())).toList();
  }

  /**
   * Rewrites assumptions so that they can be resumed. A sandbox can do so once.
   *
   * @param subtypes the module's subclasses of a class
   */
  public Resumption resumable(
      List<TargetSpec.Assumption> assumptions,
      Function<String, List<String>> subtypes,
      boolean derivedSlots) {
    if (!program.isOpen()) {
      return Resumption.none("resuming is off");
    }
    Twins twins = new Twins(program, subtypes, derivedSlots);
    try {
      Class<?> last = Object.class;
      for (ClassNode type : twins.write(calls(assumptions))) {
        ClassWriter writer =
            new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
              @Override
              protected ClassLoader getClassLoader() {
                return Sandbox.this;
              }
            };
        type.accept(writer);
        last = define(type.name, writer.toByteArray());
      }
      boolean independent = !twins.sharesState && !twins.interferes && twins.taints.isEmpty();
      Resumable code = (Resumable) last.getConstructor().newInstance();
      return new Resumption(
          code,
          twins.sharesState || !twins.taints.isEmpty(),
          independent,
          twins.mayCallBack,
          List.copyOf(twins.taints));
    } catch (Twins.Unsupported e) {
      return Resumption.none(String.valueOf(e.getMessage()));
    } catch (ReflectiveOperationException
        | MethodTooLargeException
        | TypeNotPresentException
        | VerifyError e) {
      return Resumption.none(
          "it could not be rewritten (" + e.toString().lines().findFirst().orElse("") + ")");
    }
  }

  public Method method(TargetSpec.Assumption assumption) {
    return method(assumption.owner(), assumption.method(), assumption.inputs().size());
  }

  /** The method of this name that takes so many inputs, counting its receiver. */
  public Method method(String owner, String name, int inputs) {
    for (Class<?> type = type(owner); type != null; type = type.getSuperclass()) {
      for (Method method : type.getDeclaredMethods()) {
        int receiver = Modifier.isStatic(method.getModifiers()) ? 0 : 1;
        if (method.getName().equals(name) && receiver + method.getParameterCount() == inputs) {
          return method;
        }
      }
    }
    throw new NoSuchMethodError(owner + "." + name);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (SHARED.matcher(name).matches() && !name.equals(HOOKS)) {
      return Class.forName(name, false, Hooks.class.getClassLoader());
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      // The platform loader also finds the JDK's tool modules, but never our class path.
      Class<?> own = defineIfThere(name);
      return own == null ? getParent().loadClass(name) : own;
    }
  }

  /** The JDK asks for a package's annotations in this way. */
  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    Class<?> own = defineIfThere(name);
    return own == null ? super.findClass(name) : own;
  }

  private @Nullable Class<?> defineIfThere(String name) {
    visits.noteClass(name);
    byte[] bytes = program.rewritten(name.replace('.', '/'));
    return bytes == null ? null : define(name, bytes);
  }

  private Class<?> define(String name, byte[] bytes) {
    return defineClass(name, bytes, 0, bytes.length);
  }

  @Override
  protected @Nullable URL findResource(String name) {
    visits.noteResource(name);
    return program.classPath().resource(name);
  }

  @Override
  protected Enumeration<URL> findResources(String name) throws IOException {
    visits.noteResource(name);
    return program.classPath().resources(name);
  }
}
