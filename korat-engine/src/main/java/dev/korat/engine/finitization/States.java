package dev.korat.engine.finitization;

import dev.korat.engine.model.Origins;
import dev.korat.engine.model.Value;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The objects of a class that is built through its API. The one slot holds the number of a state
 * that some sequence of calls has reached.
 */
public final class States implements Made {

  /** The states of one class, as one sandbox sees them. */
  public interface Listing {
    int size();

    /** The smallest scope that has the state, or {@link Constant#BEYOND}. */
    int level(int state);

    /** The calls that reach the state. They must not be edited. */
    Choice calls(int state);

    /** The largest scope of which all states are listed. */
    int scope();

    List<Lead> leads(String member);

    /** How many passing calls the walk has picked, of all members. */
    int tests();

    Origins.Walked walked();
  }

  /**
   * An input on which a sequence has called a method, and which is worth a look from its target.
   *
   * @param rank for a call that passed, its place among the best tests of the class; else -1
   * @param small none of its values is large enough to excuse a call that does not end
   */
  public record Lead(List<Choice> inputs, int rank, boolean small) {}

  private final Repertoire repertoire;
  private final Listing listing;
  private final List<Domain> domains;
  private int fewestObjects = 1;

  States(Repertoire repertoire, Listing listing) {
    this.repertoire = repertoire;
    this.listing = listing;
    Domain numbers =
        new Domain("the states of " + repertoire.type().raw().getSimpleName()).keepIntact();
    numbers.add(scope -> numbers(level -> level <= scope));
    numbers.addBoundaries(() -> numbers(level -> level == Constant.BEYOND));
    this.domains = List.of(numbers);
  }

  private List<Constant> numbers(IntPredicate levels) {
    return IntStream.range(0, listing.size())
        .filter(state -> levels.test(listing.level(state)))
        .mapToObj(state ->
            new Constant(new Value.Literal(state), state, state, state, listing.level(state)))
        .toList();
  }

  public Repertoire repertoire() {
    return repertoire;
  }

  public Listing listing() {
    return listing;
  }

  /** How many of the receiver, the arguments and the static fields may be one of its objects. */
  public int holdersAmong(Roots roots) {
    return (int) roots.domains().stream().filter(domain -> domain.shapes().contains(this)).count();
  }

  /** From now on, even the smallest scope has an object for each of those. */
  public void provideFor(Roots roots) {
    fewestObjects = Math.max(1, holdersAmong(roots));
  }

  /** The calls that a value of its slot stands for, to be edited. */
  public Choice spell(Constant number) {
    Choice calls = listing.calls((int) number.bits());
    return calls instanceof Part part ? part.copy() : calls;
  }

  @Override
  public @Nullable Object build(@Nullable Object[] values) {
    Assembly assembly = new Assembly();
    Object built = assembly.valueOf(listing.calls((Integer) Objects.requireNonNull(values[0])));
    return assembly.isRefused() ? null : built;
  }

  @Override
  public boolean isCall() {
    return true;
  }

  @Override
  public List<Domain> domains() {
    return domains;
  }

  @Override
  public boolean isShared() {
    return true;
  }

  @Override
  public int capacity(int scope) {
    return Math.max(scope, fewestObjects);
  }
}
