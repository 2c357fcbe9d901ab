package dev.korat.jml.api;

import java.util.List;
import java.util.Map;

/**
 * The contracts of one module.
 *
 * @param sources the contract classes and the support code that they need, by relative path
 * @param fields the nullness of each reference field that JML or a {@code repOK} decides
 * @param unchecked everything that is not checked, whether or not it belongs to a target
 */
public record Contracts(
    Map<String, String> sources,
    List<Target> targets,
    List<FieldNullness> fields,
    List<Unchecked> unchecked,
    List<Problem> warnings) {}
