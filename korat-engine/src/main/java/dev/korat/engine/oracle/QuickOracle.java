package dev.korat.engine.oracle;

import dev.korat.engine.finitization.Roots;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Subject;
import dev.korat.engine.instrument.QuickCopies;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Changes;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Judges inputs as an {@link Oracle} does, but first tries the quick copy of the contract, which
 * copies no state. That can only pass an input: whatever else comes of it, the oracle judges anew.
 *
 * <p>A quick run notes neither coverage nor the slots that it depends on.
 */
public final class QuickOracle {
  /** The quick runs end once those that were in vain outnumber the others by this many. */
  private static final int PATIENCE = 1_000;

  private final Oracle reference;
  private final Monitor monitor;
  private @Nullable Subject quick;
  private @Nullable Changes changes;
  private long passed;
  private long inVain;

  public QuickOracle(Oracle reference, Sandbox sandbox, TargetSpec target, Roots roots) {
    this.reference = reference;
    this.monitor = sandbox.monitor();
    boolean statics = roots.domains().size() > roots.inputCount() || !roots.keptClasses().isEmpty();
    this.quick = statics ? null : link(sandbox, target);
  }

  private static @Nullable Subject link(Sandbox sandbox, TargetSpec target) {
    try {
      String copy = QuickCopies.nameOf(target.contractClass());
      return sandbox.link(
          List.of(), sandbox.method(copy, target.checkMethod(), target.inputs().size()));
    } catch (LinkageError notCovered) {
      return null;
    }
  }

  /** Runs a candidate that the search has just found valid, and completed. */
  public Verdict judge(Candidate candidate) {
    Subject subject = quick;
    if (subject == null || monitor.cautious || monitor.shared || !prepare(candidate)) {
      return reference.judge(candidate);
    }
    Throwable thrown = run(subject, candidate);
    if (thrown instanceof OutOfMemoryError exhausted) {
      throw exhausted;
    }
    if (thrown == null && !monitor.isStopped()) {
      passed++;
      return reference.passedElsewhere();
    }
    monitor.refuseIfHalted();
    boolean violated = thrown != null && !monitor.isStopped() && Messages.isViolation(thrown);
    if (thrown instanceof LinkageError || ++inVain > passed + PATIENCE) {
      quick = null;
    }
    Verdict verdict = reference.judge(candidate);
    if (violated && verdict == Verdict.Plain.PASSED) {
      // The code does not repeat itself. A second chance for each input would hide its faults.
      quick = null;
      return reference.varied(Objects.requireNonNull(thrown), candidate);
    }
    return verdict;
  }

  /** How many inputs were passed without the reference. */
  public long passedQuickly() {
    return passed;
  }

  private boolean prepare(Candidate candidate) {
    if (changes == null || !changes.areOf(candidate)) {
      changes = new Changes(candidate, monitor);
      monitor.past = changes;
    }
    return changes.prepare();
  }

  private @Nullable Throwable run(Subject subject, Candidate candidate) {
    monitor.cases().clear();
    try {
      subject.check(candidate.begin(Oracle.STEPS));
      return null;
    } catch (Throwable e) {
      return e;
    } finally {
      Thread.interrupted(); // As the reference does.
    }
  }
}
