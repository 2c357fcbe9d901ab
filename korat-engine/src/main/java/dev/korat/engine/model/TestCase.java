package dev.korat.engine.model;

import java.io.Serializable;
import java.util.List;

/**
 * The steps that build one input, and the input itself, which the check method is called with.
 * Inputs that are isomorphic give equal test cases.
 *
 * @param inputs one value for each of the target's inputs
 */
public record TestCase(List<Step> steps, List<Value> inputs) implements Serializable {}
