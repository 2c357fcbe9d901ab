package dev.korat.engine.finitization;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A link in a sequence of calls. Its first slot holds the sequence so far, which stands for the
 * object that it has made, and its second slot holds a call.
 */
public final class InTurn implements Made {

  /** What the link stands for. */
  public enum Gives {
    /** The same object, once the call has been made. */
    SAME,
    /** The result of the call, with which the sequence goes on. */
    RESULT,
    /** The result of a call that is in the sequence already, once the sequence has ended. */
    EARLIER_RESULT
  }

  private final Gives gives;
  private final List<Domain> domains =
      List.of(new Domain("a sequence").keepIntact(), new Domain("a call").keepIntact());

  InTurn(Gives gives) {
    this.gives = gives;
  }

  public Gives gives() {
    return gives;
  }

  /** The slot whose value it stands for. */
  public int kept() {
    return gives == Gives.SAME ? 0 : 1;
  }

  /** Whether the choice is a sequence with a last call that could be left out. */
  public static boolean addsCall(Choice choice) {
    return choice instanceof Part part
        && part.shape() instanceof InTurn link
        && link.gives != Gives.EARLIER_RESULT;
  }

  public static boolean isEarlierResult(Choice choice) {
    return choice instanceof Part part
        && part.shape() instanceof InTurn link
        && link.gives == Gives.EARLIER_RESULT;
  }

  @Override
  public @Nullable Object build(@Nullable Object[] values) {
    return values[kept()];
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
    return false;
  }
}
