package dev.korat.engine.model;

import java.io.Serializable;
import java.util.List;

/**
 * What one worker is asked to do.
 *
 * @param contracts the folder of compiled contract and support classes
 * @param classes the folder of the module's own classes
 * @param libraries the module's dependencies
 * @param fields the fields whose nullness the contracts decide; the code decides for the others
 */
public record Job(
    String contracts,
    String classes,
    List<String> libraries,
    List<FieldSpec> fields,
    List<TargetSpec> targets,
    int threads)
    implements Serializable {

  /** Whether a field, and the cells of an array in it, may be null. */
  public record FieldSpec(String owner, String name, boolean nullable, boolean elementsNullable)
      implements Serializable {}
}
