package dev.korat.engine.worker;

import dev.korat.engine.concolic.Tracer;
import dev.korat.engine.explore.Watchdog;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Question;
import dev.korat.engine.model.TargetSpec;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** Gives a search its shadowed sandbox if it asks for one, and says what has run there. */
final class Tracers implements Supplier<Tracer> {
  private final Loaded code;
  private final TargetSpec target;
  private final List<Sandbox> sandboxes = new CopyOnWriteArrayList<>();

  Tracers(Loaded code, TargetSpec target) {
    this.code = code;
    this.target = target;
  }

  @Override
  public Tracer get() {
    Sandbox sandbox = code.newShadowedSandbox();
    sandboxes.add(sandbox);
    Watchdog.admit(sandbox, target);
    return new Tracer(sandbox, code::api);
  }

  List<Question> questions() {
    return sandboxes.stream().flatMap(sandbox -> sandbox.questions().stream()).toList();
  }
}
