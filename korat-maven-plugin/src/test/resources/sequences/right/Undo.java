package right;

import java.util.ArrayList;
import java.util.List;

/** Its preconditions read the list, and say nothing of which lists there are. */
public class Undo {
  private final List<Integer> edits = new ArrayList<>();
  private int at;

  public /*@ pure @*/ boolean undone() { return at < edits.size(); }

  public void edit() { edits.add(at); }

  //@ requires undone();
  //@ ensures \result >= 0;
  public int redo() { return edits.get(at++); }
}
