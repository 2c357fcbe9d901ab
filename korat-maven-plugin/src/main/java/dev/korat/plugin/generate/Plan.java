package dev.korat.plugin.generate;

import dev.korat.engine.model.Api;
import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.Way;
import dev.korat.jml.api.Contracts;
import dev.korat.jml.api.Target;
import dev.korat.jml.api.Unchecked;
import dev.korat.plugin.emit.Subject;
import dev.korat.plugin.report.TargetReport;
import dev.korat.plugin.shard.Building;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Which targets of a module to test, and how far.
 *
 * @param apis what sequences may call, which includes the targets that are not to be tested
 * @param warnings about the settings
 */
record Plan(
    Contracts contracts,
    List<Entry> entries,
    Building building,
    List<Api> apis,
    List<String> warnings) {
  private static final String CLASSIC_FINITIZATION = ")Lkorat/finitization/IFinitization;";

  record Entry(int id, Target target, Bounds bounds, boolean sideEffects) {

    /** Names the target in stored results. */
    String key() {
      return keyOf(target);
    }

    String name() {
      return TargetReport.name(target.className(), target.signature());
    }

    Subject subject() {
      return new Subject(
          target.className(),
          target.declaringClass(),
          target.contractClass(),
          target.checkMethod(),
          target.inputs().stream().map(Target.Input::name).toList(),
          target.general());
    }

    TargetSpec spec() {
      return Specs.of(id, target, bounds, sideEffects);
    }
  }

  static Plan of(Contracts contracts, Settings settings, ModuleClasses classes)
      throws GenerationFailure, IOException {
    List<Target> all = targetsOf(contracts);
    List<TargetPattern> includes = required("includes", settings.includes(), all);
    List<TargetPattern> ruled =
        required("targets", settings.rules().stream().map(Settings.Rule::pattern).toList(), all);
    List<TargetPattern> excludes = settings.excludes().stream().map(TargetPattern::new).toList();
    List<TargetPattern> allowed = required("allowSideEffects", settings.allowSideEffects(), all);
    Exclusions exclusions = new Exclusions(excludes, all, classes);
    List<String> warnings =
        unmatched(excludes, all)
            .filter(pattern -> !exclusions.barsAny(pattern))
            .map(p -> "The pattern '" + p + "' in excludes matches no target.")
            .toList();
    List<Target> chosen =
        all.stream()
            .filter(target -> includes.isEmpty() || matches(includes, target))
            .filter(target -> !matches(excludes, target))
            .sorted(Comparator.comparing(Target::className))
            .toList();
    List<Entry> entries = new ArrayList<>();
    for (Target target : chosen) {
      Limits limits = settings.limits();
      for (int i = 0; i < ruled.size(); i++) {
        if (ruled.get(i).matches(target)) {
          limits = settings.rules().get(i).limits().or(limits);
        }
      }
      entries.add(
          new Entry(
              entries.size(), target, Budgets.of(limits, chosen.size()), matches(allowed, target)));
    }
    Building building = building(all, settings, classes, exclusions, allowed);
    List<Api> apis = Specs.apis(all, building);
    return new Plan(contracts, entries, building, apis, warnings);
  }

  /**
   * The original Korat's finX methods stand in the class that they bound, and are no part of it.
   */
  private static List<Target> targetsOf(Contracts contracts) {
    return contracts.targets().stream()
        .filter(target -> !target.descriptor().endsWith(CLASSIC_FINITIZATION))
        .toList();
  }

  /** The same, with the targets of one class. */
  Plan only(String className) {
    List<Entry> own =
        entries.stream().filter(entry -> entry.target().className().equals(className)).toList();
    return new Plan(contracts, own, building, apis, warnings);
  }

  /** The plan that {@link #scopes} were taken from. */
  static Plan of(Contracts contracts, Map<String, Integer> scopes, Building building) {
    List<Entry> entries = new ArrayList<>();
    for (Target target :
        contracts.targets().stream().sorted(Comparator.comparing(Target::className)).toList()) {
      Integer scope = scopes.get(keyOf(target));
      if (scope != null) {
        Bounds bounds = Budgets.of(new Limits(scope, null, null), 1);
        entries.add(
            new Entry(
                entries.size(), target, bounds, building.sideEffects().contains(keyOf(target))));
      }
    }
    List<Api> apis = Specs.apis(targetsOf(contracts), building);
    return new Plan(contracts, entries, building, apis, List.of());
  }

  static String keyOf(Target target) {
    return target.className() + "#" + target.name() + target.descriptor();
  }

  /** The scope of each target, by its key. A check has no budget, so each must have one. */
  Map<String, Integer> scopes() throws GenerationFailure {
    Map<String, Integer> scopes = new TreeMap<>();
    for (Entry entry : entries) {
      Integer scope = entry.bounds().scope();
      if (scope == null) {
        throw new GenerationFailure(
            "check needs a scope for "
                + entry.name()
                + ". Give one, as in -Dkorat.scope=6, or leave the target out.");
      }
      scopes.put(entry.key(), scope);
    }
    return scopes;
  }

  /** The targets that a worker can search. */
  List<Entry> testable() {
    return entries.stream().filter(entry -> entry.target().untestable() == null).toList();
  }

  Job job(Job.Module module, int threads) {
    return new Job(module, testable().stream().map(Entry::spec).toList(), threads);
  }

  /**
   * Refuses settings that ask for too many tests. Those of an explicit scope must be counted first.
   */
  void requireFewTests() throws GenerationFailure {
    List<Entry> budgeted =
        testable().stream().filter(entry -> entry.bounds().scope() == null).toList();
    long asked = budgeted.stream().mapToLong(entry -> entry.bounds().maxTests()).sum();
    if (asked > Bounds.MOST_TESTS) {
      throw new GenerationFailure(
          ("These settings ask for more than %d tests in one module: maxTests adds up to %d over %d targets."
                  + " Lower it, or raise it in <targets> for a few of them. maxInputs checks inputs without writing them.")
              .formatted(Bounds.MOST_TESTS, asked, budgeted.size()));
    }
  }

  /** The unchecked clauses, less those that concern only targets that the user left out. */
  List<Unchecked> unchecked() {
    Set<Unchecked> ofLeftOut = new HashSet<>();
    contracts.targets().forEach(target -> ofLeftOut.addAll(target.unchecked()));
    entries.forEach(entry -> entry.target().unchecked().forEach(ofLeftOut::remove));
    return contracts.unchecked().stream().filter(clause -> !ofLeftOut.contains(clause)).toList();
  }

  private static Building building(
      List<Target> all,
      Settings settings,
      ModuleClasses classes,
      Exclusions exclusions,
      List<TargetPattern> allowed)
      throws GenerationFailure, IOException {
    List<String> unspecified =
        all.stream().filter(Target::general).map(Target::className).distinct().sorted().toList();
    Map<String, Way> ways = new TreeMap<>();
    unspecified.forEach(name -> ways.put(name, Way.CALLS));
    if (!all.isEmpty()) {
      ways.putAll(BuiltBy.ways(settings.builtBy(), classes));
    }
    List<String> sideEffects =
        all.stream().filter(target -> matches(allowed, target)).map(Plan::keyOf).sorted().toList();
    return new Building(ways, exclusions.barred(), unspecified, sideEffects);
  }

  private static List<TargetPattern> required(String setting, List<String> texts, List<Target> all)
      throws GenerationFailure {
    List<TargetPattern> patterns = texts.stream().map(TargetPattern::new).toList();
    Optional<TargetPattern> idle = unmatched(patterns, all).findFirst();
    if (idle.isPresent()) {
      throw new GenerationFailure(
          "The pattern '%s' in %s matches no target. Targets are named like %s#%s."
              .formatted(idle.get(), setting, all.get(0).className(), all.get(0).signature()));
    }
    return patterns;
  }

  /** A module with no contracts may well inherit patterns that are meant for its siblings. */
  private static Stream<TargetPattern> unmatched(List<TargetPattern> patterns, List<Target> all) {
    return patterns.stream().filter(p -> !all.isEmpty() && all.stream().noneMatch(p::matches));
  }

  private static boolean matches(List<TargetPattern> patterns, Target target) {
    return patterns.stream().anyMatch(pattern -> pattern.matches(target));
  }
}
