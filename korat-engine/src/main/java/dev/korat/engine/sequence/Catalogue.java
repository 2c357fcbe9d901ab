package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.InTurn;
import dev.korat.engine.finitization.Operation;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Repertoire;
import dev.korat.engine.finitization.States;
import dev.korat.engine.finitization.Transfer;
import dev.korat.engine.model.Origins;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a walk has found, carried over to the sandbox of one target as that asks for it. */
final class Catalogue implements States.Listing {
  private final Reached reached;
  private final Repertoire repertoire;
  private final Map<Repertoire, Transfer> transfers = new HashMap<>();

  Catalogue(Reached reached, Repertoire repertoire) {
    this.reached = reached;
    this.repertoire = repertoire;
  }

  private @Nullable Choice carry(Repertoire from, Choice calls) {
    return transfers.computeIfAbsent(from, key -> new Transfer(from, repertoire)).carry(calls);
  }

  @Override
  public int size() {
    return reached.states().size();
  }

  @Override
  public int level(int state) {
    return reached.states().get(state).level();
  }

  @Override
  public Choice calls(int state) {
    Choice calls =
        carry(Objects.requireNonNull(reached.repertoire()), reached.states().get(state).calls());
    return calls == null ? Constant.NULL : calls;
  }

  @Override
  public int scope() {
    return reached.walked().scope();
  }

  @Override
  public List<States.Lead> leads(String member) {
    List<States.Lead> leads = new ArrayList<>();
    Operation operation = repertoire.operation(member);
    for (Reached.Pick pick : reached.picks()) {
      if (operation != null
          && pick.member().equals(member)
          && carry(pick.repertoire(), pick.call()) instanceof Part call) {
        leads.add(new States.Lead(inputsOf(call, operation.self()), pick.rank(), pick.small()));
      }
    }
    return leads;
  }

  /**
   * Whichever input is read first, an earlier call's result must be seen as the whole sequence
   * leaves it.
   */
  private List<Choice> inputsOf(Part call, int self) {
    if (self < 0 || !(call.slots().get(self) instanceof Part sequence)) {
      return call.slots();
    }
    List<Part> earlier = sequence.reachable();
    return call.slots().stream()
        .map(input ->
            input instanceof Part part && earlier.indexOf(part) > 0
                ? repertoire.link(InTurn.Gives.EARLIER_RESULT, sequence, input)
                : input)
        .toList();
  }

  @Override
  public int tests() {
    return (int) reached.picks().stream().filter(pick -> pick.rank() >= 0).count();
  }

  @Override
  public Origins.Walked walked() {
    return reached.walked();
  }
}
