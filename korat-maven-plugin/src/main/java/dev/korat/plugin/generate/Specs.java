package dev.korat.plugin.generate;

import dev.korat.engine.model.Api;
import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.TargetSpec;
import dev.korat.jml.api.Position;
import dev.korat.jml.api.Target;
import dev.korat.plugin.shard.Building;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Describes the targets of the contracts to a worker. */
final class Specs {
  /** No budget may reach an API, or a change to it would outdate the results of other classes. */
  private static final Bounds FIXED =
      new Bounds(null, Bounds.DEFAULT_MAX_TESTS, Bounds.DEFAULT_MAX_INPUTS);

  private Specs() {}

  static TargetSpec of(int id, Target target, Bounds bounds, boolean sideEffects) {
    return new TargetSpec(
        id,
        target.className(),
        target.declaringClass(),
        target.name(),
        target.descriptor(),
        target.contractClass(),
        target.checkMethod(),
        target.inputs().stream()
            .map(in -> new TargetSpec.Input(in.name(), in.nullable(), in.elementsNullable()))
            .toList(),
        target.assumptions().stream().map(Specs::assumption).toList(),
        target.cases().size() + target.premises().size(),
        bounds,
        sideEffects,
        target.general());
  }

  /** One for each class with targets or barred methods, in an order that no edit changes. */
  static List<Api> apis(List<Target> targets, Building building) {
    Map<String, List<Target>> byClass = new TreeMap<>();
    building.barred().keySet().forEach(name -> byClass.put(name, new ArrayList<>()));
    targets.forEach(
        target -> byClass.computeIfAbsent(target.className(), n -> new ArrayList<>()).add(target));
    List<Api> apis = new ArrayList<>();
    byClass.forEach((name, own) -> {
      List<TargetSpec> contracts = new ArrayList<>();
      Set<String> barred = new TreeSet<>(building.barred().getOrDefault(name, List.of()));
      for (Target target : own) {
        if (target.untestable() == null) {
          contracts.add(of(0, target, FIXED, building.sideEffects().contains(Plan.keyOf(target))));
        } else {
          barred.add(target.name() + target.descriptor());
        }
      }
      contracts.sort(Comparator.comparing(TargetSpec::member));
      boolean specified = own.stream().anyMatch(target -> !target.general());
      apis.add(new Api(name, List.copyOf(contracts), List.copyOf(barred), specified));
    });
    return apis;
  }

  /** What a method assumes of its receiver, less the preconditions. */
  static List<Target.Assumption> invariantsOf(Target target) {
    boolean hasReceiver =
        !target.inputs().isEmpty() && target.inputs().get(0).name().equals("this");
    return target.assumptions().stream()
        .filter(each -> hasReceiver && each.inputs().equals(List.of(0)) && !each.isPrecondition())
        .toList();
  }

  static TargetSpec.Assumption assumption(Target.Assumption assumption) {
    Position at = assumption.clause().position();
    String description =
        "%s (%s:%d)".formatted(assumption.clause().text(), at.file().getFileName(), at.line());
    return new TargetSpec.Assumption(
        assumption.owner(),
        assumption.method(),
        assumption.inputs(),
        description,
        assumption.isPrecondition());
  }
}
