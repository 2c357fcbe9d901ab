package dev.korat.engine.hook;

import java.io.FileDescriptor;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what becomes of a call with a {@link Hazard}, just before it is made. */
public final class Gate {
  private static final InputStream STANDARD_INPUT = System.in;

  // What each costs in steps, so that the budgets bound the time of a search that has them.
  private static final long READ_STEPS = 5_000;
  private static final long FILE_STEPS = 100_000;
  private static final long PROCESS_STEPS = 2_000_000;

  private final Monitor monitor;
  private boolean open;
  private boolean readFiles;
  private boolean setJvm;
  private BooleanSupplier mayDoHarm = () -> false;
  private Runnable needOwnJvm = () -> {};

  Gate(Monitor monitor) {
    this.monitor = monitor;
  }

  /**
   * Tells the gate what it cannot know by itself.
   *
   * @param harmAhead whether the code that the calling thread is in can come to a side effect
   * @param leaveSharedJvm does not return if other targets use this JVM
   */
  public void consult(BooleanSupplier harmAhead, Runnable leaveSharedJvm) {
    mayDoHarm = harmAhead;
    needOwnJvm = leaveSharedJvm;
  }

  /** Lets the code write files, start processes and open connections. */
  public void allowSideEffects() {
    open = true;
  }

  /**
   * Lets a call through, or stops the run.
   *
   * @param operands the receiver, unless it is static or a constructor, then the arguments
   * @return 0 for a sleep that is to be skipped, and else 1
   */
  public long pass(Hazard hazard, @Nullable Object[] operands) {
    switch (hazard) {
      case EXIT -> throw monitor.exit();
      case OPEN_FILE -> {
        refuseIf(Operands.openForWriting(operands), Halt.Cause.FILE);
        readFile();
      }
      case READ_FILE -> readFile();
      case SET_JVM -> setJvm();
      case WRITE_FILE -> refuseIf(true, Halt.Cause.FILE);
      case PROCESS -> refuseIf(true, Halt.Cause.PROCESS);
      case CONNECT -> refuseIf(true, Halt.Cause.CONNECTION);
      case OPEN_URL -> refuseIf(Operands.nameRemoteUrl(operands), Halt.Cause.CONNECTION);
      case LOOK_UP -> refuseIf(Operands.nameRemoteHost(operands), Halt.Cause.CONNECTION);
      case READ_INPUT -> {
        if (Stream.of(operands).noneMatch(o -> o instanceof FileDescriptor d && !isInput(d))) {
          throw monitor.halt(Halt.Cause.INPUT);
        }
      }
      case SLEEP -> {
        return monitor.pauses.sleep(Operands.nanos(operands)) ? 1 : 0;
      }
      case SCHEDULE -> {
        monitor.company.expectStrangers();
        spawn(operands);
      }
      case SPAWN -> spawn(operands);
      case STREAM -> {
        if (Stream.of(operands).anyMatch(Boolean.TRUE::equals)) {
          monitor.spawn();
        }
      }
      case TIMED_WAIT -> monitor.pauses.await(Operands.nanos(operands));
      case CLOCK -> monitor.chance.readFixedClock();
      case STOPWATCH -> monitor.chance.readStopwatch();
      case ENTROPY -> monitor.chance.drawUnseeded();
      case MACHINE -> monitor.chance.readMachine();
      case REFLECT -> reflect(operands);
    }
    return 1;
  }

  /** A test would find other files, and nothing would stop what it does about them. */
  private void readFile() {
    readFiles = true;
    monitor.charge(READ_STEPS);
    if (!open && mayDoHarm.getAsBoolean()) {
      throw monitor.halt(Halt.Cause.FILE_DEPENDENT);
    }
  }

  /** What an initialiser sets, it sets for every target that uses its class. */
  private void setJvm() {
    if (!monitor.isInitializing()) {
      needOwnJvm.run();
      setJvm = true;
    }
  }

  /** Whether the code has looked at the file system. */
  public boolean hasReadFiles() {
    return readFiles;
  }

  /** Whether the code has changed a setting of the whole JVM. */
  public boolean hasSetJvm() {
    return setJvm;
  }

  private static boolean isInput(FileDescriptor descriptor) {
    return descriptor.equals(FileDescriptor.in);
  }

  private void spawn(@Nullable Object[] operands) {
    monitor.spawn();
    monitor.pauses.await(Operands.nanos(operands));
  }

  private void refuseIf(boolean harmful, Halt.Cause cause) {
    if (harmful && !open) {
      throw monitor.halt(cause);
    }
    if (harmful) {
      monitor.company.expectStrangers();
      monitor.charge(cause == Halt.Cause.PROCESS ? PROCESS_STEPS : FILE_STEPS);
    }
  }

  /** The operands are those of {@code Method.invoke} or {@code Constructor.newInstance}. */
  private void reflect(@Nullable Object[] operands) {
    Hazard hazard = operands[0] instanceof Executable callee ? hazardOf(callee) : null;
    if (hazard != null) {
      boolean receiver = operands[0] instanceof Method m && !Modifier.isStatic(m.getModifiers());
      Object[] arguments =
          operands[operands.length - 1] instanceof Object[] given ? given : new Object[0];
      passIndirectly(
          hazard,
          Stream.concat(Arrays.stream(operands, 1, receiver ? 2 : 1), Stream.of(arguments))
              .toArray());
    }
  }

  /** The arguments of such a call cannot be changed, so a sleep will be a real one. */
  private void passIndirectly(Hazard hazard, @Nullable Object[] operands) {
    if (hazard == Hazard.SLEEP) {
      monitor.chance.readStopwatch();
    }
    pass(hazard, operands);
  }

  private static @Nullable Hazard hazardOf(Executable callee) {
    Class<?> owner = callee.getDeclaringClass();
    if (!owner.getModule().isNamed()) {
      return null;
    }
    Class<?> result = callee instanceof Method method ? method.getReturnType() : void.class;
    Optional<Hazard> hazard =
        Hazard.of(
            owner.getName().replace('.', '/'),
            callee instanceof Method ? callee.getName() : "<init>",
            MethodType.methodType(result, callee.getParameterTypes()).toMethodDescriptorString());
    return hazard.orElse(null);
  }

  /** A handle that passes this gate first, if it has just been looked up for a hazard. */
  public MethodHandle guard(MethodHandle handle) throws ReflectiveOperationException {
    Hazard hazard = memberOf(handle) instanceof Executable callee ? hazardOf(callee) : null;
    if (hazard == null) {
      return handle;
    }
    MethodType type = MethodType.methodType(void.class, Hazard.class, Object[].class);
    MethodHandle first =
        MethodHandles.insertArguments(
                MethodHandles.lookup().findVirtual(Gate.class, "passIndirectly", type),
                0,
                this,
                hazard)
            .asCollector(Object[].class, handle.type().parameterCount())
            .asType(handle.type().changeReturnType(void.class));
    return MethodHandles.foldArguments(handle.asFixedArity(), first)
        .withVarargs(handle.isVarargsCollector());
  }

  private static @Nullable Member memberOf(MethodHandle handle) {
    try {
      return MethodHandles.reflectAs(Member.class, handle);
    } catch (IllegalArgumentException notDirect) {
      return null;
    }
  }

  /** What the code gets for {@code System.in}. To keep it is harmless, and to read it is not. */
  public InputStream input(InputStream current) {
    if (!STANDARD_INPUT.equals(current)) {
      return current;
    }
    return new InputStream() {
      @Override
      public int read() {
        throw monitor.halt(Halt.Cause.INPUT);
      }

      @Override
      public int read(byte[] bytes, int offset, int length) {
        return read();
      }
    };
  }
}
