package dev.korat.engine.model;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * Asks a worker to test some targets.
 *
 * @param searched the results of those whose tests only have to be run again, by their ids
 */
public record Job(
    Module module, List<TargetSpec> targets, int threads, Map<Integer, TargetResult> searched)
    implements Serializable {

  public Job(Module module, List<TargetSpec> targets, int threads) {
    this(module, targets, threads, Map.of());
  }

  /**
   * The user's code.
   *
   * @param home the module's folder, in which its tests will run
   * @param contracts the folder of compiled contract and support classes
   * @param classes the folders of the module's own classes, and of any test classes that it needs
   * @param fields the fields whose nullness the contracts decide; the code decides for the others
   * @param finitizations the classes that hold the user's finitizations
   * @param apis those of the classes that have targets or barred members
   * @param ways for the classes of which the way is not for the worker to choose, by binary name
   */
  @SuppressWarnings("AvoidCommonTypeNames") // It is Maven's word, and is always qualified.
  public record Module(
      String home,
      String contracts,
      List<String> classes,
      List<String> libraries,
      List<FieldSpec> fields,
      List<String> finitizations,
      List<Api> apis,
      Map<String, Way> ways)
      implements Serializable {

    /** A module of which only structures are wanted. */
    public Module(
        String home,
        String contracts,
        List<String> classes,
        List<String> libraries,
        List<FieldSpec> fields,
        List<String> finitizations) {
      this(home, contracts, classes, libraries, fields, finitizations, List.of(), Map.of());
    }
  }

  /** Whether a field, and the cells of an array in it, may be null. */
  public record FieldSpec(String owner, String name, boolean nullable, boolean elementsNullable)
      implements Serializable {}
}
