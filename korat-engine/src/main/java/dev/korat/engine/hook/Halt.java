package dev.korat.engine.hook;

/**
 * Ends the search of a sandbox that cannot be trusted with another run. It is a {@link
 * LinkageError} because the search lets those through, and takes all else for the code's answer.
 */
public final class Halt extends LinkageError {
  private static final long serialVersionUID = 1;

  /** What the code did. */
  public enum Cause {
    FILE("was stopped when it tried to write or delete a file"),
    PROCESS("was stopped when it tried to start or end a process"),
    CONNECTION("was stopped when it tried to open a connection"),
    FILE_DEPENDENT(
        "was stopped when it looked at files, as what a test finds there could lead it to a side effect"),
    INPUT("reads standard input"),
    EXIT("tried to exit the JVM"),
    MEMORY("ran out of memory"),
    ENDLESS("does not terminate"),
    BLOCKED("blocks, and no thread is left to wake it"),
    ASLEEP("blocks: it sleeps without end"),
    SLOW("sleeps for a minute or more"),
    WAITING("was still waiting when its time was up"),
    BUSY("was still running when its time was up"),
    THREADS("leaves threads running"),
    TOO_LARGE("needs more slots and values than fit in memory");

    private final String words;

    Cause(String words) {
      this.words = words;
    }

    public String words() {
      return words;
    }

    /** Whether the user may allow it. */
    public boolean isSideEffect() {
      return this == FILE || this == PROCESS || this == CONNECTION || this == FILE_DEPENDENT;
    }
  }

  // Filled in later, as there may be no memory left when the time comes.
  private Cause cause = Cause.MEMORY;
  private Monitor.Phase phase = Monitor.Phase.BEFORE;
  private boolean inInitializer;

  Halt() {}

  void set(Cause what, Monitor.Phase when, boolean initializing) {
    cause = what;
    phase = when;
    inInitializer = initializing;
  }

  public Cause cause() {
    return cause;
  }

  public Monitor.Phase phase() {
    return phase;
  }

  /** A static initialiser was cut off, which leaves its class unusable in any JVM that tries. */
  public boolean inInitializer() {
    return inInitializer;
  }

  @Override
  public String getMessage() {
    return "the code " + cause.words;
  }
}
