package dev.korat.plugin.generate;

import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Violation;
import dev.korat.jml.api.Target;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Asks for the invariants of a class to be held against its sequences of calls, and gives each
 * target the violations that this shows.
 */
final class CrossChecks {
  private CrossChecks() {}

  /** One for each class that needs it, by its name. Their ids follow those of the entries. */
  static Map<String, TargetSpec> of(Plan plan) {
    Map<String, List<Target>> targets =
        plan.contracts().targets().stream()
            .filter(target -> target.untestable() == null)
            .collect(Collectors.groupingBy(Target::className));
    Map<String, Plan.Entry> widest = new LinkedHashMap<>();
    for (Plan.Entry entry : plan.testable()) {
      if (isOpen(entry) && !Specs.invariantsOf(entry.target()).isEmpty()) {
        widest.merge(
            entry.target().className(),
            entry,
            (one, other) -> other.bounds().maxInputs() > one.bounds().maxInputs() ? other : one);
      }
    }
    Map<String, TargetSpec> checks = new LinkedHashMap<>();
    widest.forEach((name, entry) -> {
      // A helper method assumes fewer invariants than the class has.
      Target strictest =
          targets.getOrDefault(name, List.of()).stream()
              .max(Comparator.comparingInt(target -> Specs.invariantsOf(target).size()))
              .orElseThrow();
      checks.put(name, spec(plan.entries().size() + checks.size(), strictest, entry));
    });
    return checks;
  }

  /** An explicit scope promises that no other input is tried. */
  private static boolean isOpen(Plan.Entry entry) {
    return entry.bounds().scope() == null;
  }

  private static TargetSpec spec(int id, Target target, Plan.Entry bounded) {
    Target.Input receiver = target.inputs().get(0);
    return new TargetSpec(
        id,
        target.className(),
        target.className(),
        TargetSpec.CROSS_CHECK,
        "()V",
        target.contractClass(),
        "",
        List.of(new TargetSpec.Input("this", receiver.nullable(), receiver.elementsNullable())),
        Specs.invariantsOf(target).stream().map(Specs::assumption).toList(),
        0,
        bounded.bounds(),
        false,
        false);
  }

  /** A target's own result, with the violations that only the cross-check of its class has. */
  static TargetResult merge(Plan.Entry entry, TargetResult own, TargetResult crossCheck) {
    TargetResult shown = crossCheck.origins().broken().get(entry.spec().member());
    if (shown == null || !isOpen(entry)) {
      return own;
    }
    List<Violation> violations = new ArrayList<>(own.violations());
    Map<TestCase, Evidence.Scene> scenes = new HashMap<>(own.evidence().scenes());
    for (Violation violation : shown.violations()) {
      if (violations.stream().noneMatch(known -> isSame(known, violation))) {
        violations.add(violation);
        for (Violation.Counterexample example : violation.smallest()) {
          Evidence.Scene scene = shown.evidence().scenes().get(example.test());
          if (scene != null) {
            // The probes of a kept cross-check may be those of an older class file.
            scenes.putIfAbsent(
                example.test(), new Evidence.Scene(scene.before(), scene.after(), Map.of()));
          }
        }
      }
    }
    return with(own, violations, scenes);
  }

  private static boolean isSame(Violation one, Violation other) {
    return one.kind().equals(other.kind())
        && one.clause().equals(other.clause())
        && one.place().equals(other.place());
  }

  private static TargetResult with(
      TargetResult own, List<Violation> violations, Map<TestCase, Evidence.Scene> scenes) {
    Evidence seen = own.evidence();
    return new TargetResult(
        own.untested(),
        own.scope(),
        own.exhaustive(),
        own.counts(),
        own.tests(),
        violations,
        own.inputsPerCase(),
        own.notes(),
        own.seconds(),
        own.noisy(),
        new Evidence(
            seen.bounds(), seen.scopes(), seen.tests(), scenes, seen.gallery(), seen.classes()),
        own.origins());
  }
}
