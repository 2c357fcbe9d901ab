package dev.korat.engine.finitization;

import dev.korat.engine.model.Origins;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The receiver, the arguments and the static fields of a target, all searched together. */
public final class Roots implements Shape {
  private final List<Domain> domains;
  private final int inputCount;
  private boolean hashOrder;
  private @Nullable Ways ways;
  private final List<Field> statics = new ArrayList<>();
  private final Set<Class<?>> kept = new LinkedHashSet<>();
  private final List<Field> unvaried = new ArrayList<>();

  public Roots(List<Domain> inputs) {
    this.domains = new ArrayList<>(inputs);
    this.inputCount = inputs.size();
  }

  void addStatic(Field field, Domain domain) {
    statics.add(field);
    domains.add(domain);
  }

  Roots readInHashOrder(boolean perhaps) {
    hashOrder = perhaps;
    return this;
  }

  /** Whether two searches may read the slots of one input in different orders. */
  public boolean mayBeReadInHashOrder() {
    return hashOrder;
  }

  void builtBy(Ways chosen) {
    ways = chosen;
  }

  /** How each class is built. */
  public List<Origins.Built> built() {
    return ways == null ? List.of() : ways.built();
  }

  /** Those of the classes that are built through their API. */
  public List<States> states() {
    return ways == null ? List.of() : ways.states();
  }

  /** Whether some class has states that a program could reach, and its sequences cannot. */
  public boolean lacksStates() {
    return !unvaried.isEmpty()
        || built().stream()
            .map(Origins.Built::walked)
            .anyMatch(walked -> walked != null && !walked.leftOut().isEmpty());
  }

  void leaveUnvaried(Field field) {
    unvaried.add(field);
  }

  /** A sentence on each part of the static state that calls can change and the search does not. */
  Stream<String> notes() {
    return unvaried.stream()
        .map(field -> field.getDeclaringClass().getSimpleName() + "." + field.getName())
        .map(name -> "calls change " + name + ", which is static state and is not varied");
  }

  /** The largest scope that the sequences of calls have finished. */
  public int largestScope() {
    return states().stream()
        .mapToInt(each -> each.listing().scope())
        .min()
        .orElse(Integer.MAX_VALUE);
  }

  void keep(Class<?> type) {
    kept.add(type);
  }

  /** The slots of the inputs come first. */
  public int inputCount() {
    return inputCount;
  }

  public Field staticField(int slot) {
    return statics.get(slot - inputCount);
  }

  /** The classes whose static state is not varied, but has to be put back after each call. */
  public Set<Class<?>> keptClasses() {
    return Collections.unmodifiableSet(kept);
  }

  @Override
  public List<Domain> domains() {
    return domains;
  }

  @Override
  public boolean isShared() {
    return false;
  }
}
