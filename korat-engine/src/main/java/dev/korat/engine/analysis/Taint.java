package dev.korat.engine.analysis;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Where values that vary between runs can go in some methods. It follows them through fields,
 * parameters and results. A method that does more with one, such as to branch on it or to put it in
 * a collection, is <em>swayed</em>. A run that enters no swayed method takes the same path every
 * time, so all that it computes is steady, apart from the tainted fields and results.
 */
public final class Taint {
  final ClassFiles files;
  final Predicate<MethodInsnNode> draws;
  final boolean drawn;

  /** Fields, parameters, results and new objects. */
  private final Set<Place> tainted = new HashSet<>();

  private final Set<MethodId> swayed = new HashSet<>();
  private final List<MethodId> methods;

  /**
   * What varies to begin with.
   *
   * @param draws whether a call asks for the time, a random number or a fact about the machine
   * @param drawn whether any such call has been made, perhaps by a library
   */
  public record Sources(
      Collection<Place.OfField> fields, Predicate<MethodInsnNode> draws, boolean drawn) {}

  Taint(ClassFiles files, List<MethodId> methods, Sources sources) {
    this.files = files;
    this.methods = methods;
    this.drawn = sources.drawn();
    this.draws = sources.draws().and(call -> sources.drawn());
    tainted.addAll(sources.fields());
    for (int known = -1; known < tainted.size(); ) {
      known = tainted.size();
      methods.forEach(this::follow);
    }
  }

  private void follow(MethodId method) {
    MethodNode code = files.code(method);
    if (code != null) {
      TaintInterpreter.analyze(this, method, code);
    }
  }

  public Set<MethodId> swayed() {
    return Collections.unmodifiableSet(swayed);
  }

  /** Whether a static initialiser is swayed, which leaves its mark on every later run. */
  public boolean swaysInitializer() {
    Deque<MethodId> open =
        new ArrayDeque<>(methods.stream().filter(MethodId::isInitializer).toList());
    Set<MethodId> reached = new HashSet<>(open);
    while (!open.isEmpty()) {
      Set<MethodId> callees = new HashSet<>();
      files.facts(open.remove()).calls.forEach(callee -> callees.add(family(callee)));
      methods.stream()
          .filter(m -> callees.contains(family(m)) && reached.add(m))
          .forEach(open::add);
    }
    return !Collections.disjoint(reached, swayed);
  }

  public boolean hasResultOf(MethodId method) {
    return has(new Place.Returned(family(method)));
  }

  public List<Place.OfField> fields() {
    return tainted.stream()
        .filter(Place.OfField.class::isInstance)
        .map(Place.OfField.class::cast)
        .toList();
  }

  public boolean has(Place place) {
    return tainted.contains(place);
  }

  void add(Place place) {
    tainted.add(place);
  }

  void sway(MethodId method) {
    swayed.add(method);
  }

  /** Methods that could override each other share their parameters and their result. */
  static MethodId family(MethodId method) {
    return method.name().equals("<init>")
        ? method
        : new MethodId("", method.name(), method.descriptor());
  }
}
