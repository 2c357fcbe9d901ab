package kinds;

import java.util.ArrayList;
import java.util.List;

/** A counter that is searched, and a log that is put back. */
public class StaticState {
  static class Right {
    private static final List<Integer> LOG = new ArrayList<>();
    private static int next;

    //@ static invariant 0 <= next && next < 4;

    //@ requires LOG.isEmpty();
    //@ ensures \result == \old(next) && LOG.size() == 1;
    static int take() {
      LOG.add(next);
      next = (next + 1) % 4;
      return LOG.get(0);
    }
  }

  static class Wrong {
    private static final List<Integer> LOG = new ArrayList<>();
    private static int next;

    //@ static invariant 0 <= next && next < 4;

    //@ requires LOG.isEmpty();
    //@ ensures \result == \old(next) && LOG.size() == 1;
    static int take() {
      LOG.add(next);
      next = next + 1;
      return LOG.get(0);
    }
  }
}
