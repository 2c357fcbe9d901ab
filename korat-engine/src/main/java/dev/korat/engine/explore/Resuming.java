package dev.korat.engine.explore;

import dev.korat.engine.finitization.Inferred;
import dev.korat.engine.hook.Subject;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.search.Validity;
import java.util.List;

/** Decides how a target's assumptions are run. */
public interface Resuming {
  /** Runs them from the start for each candidate, which is best for short searches. */
  Resuming NEVER =
      (sandbox, subject, assumptions, inputs) ->
          new Validity(subject, assumptions.size(), sandbox.monitor());

  Validity validity(
      Sandbox sandbox, Subject subject, List<TargetSpec.Assumption> assumptions, Inferred inputs);
}
