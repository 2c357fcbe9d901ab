package right;

import java.util.ArrayList;
import java.util.List;

/** Its objects depend on static state. */
public class Serial {
  private static int made;
  private final List<Integer> ids = new ArrayList<>();

  //@ ensures made == \old(made) + 1 && \result == made;
  public int issue() { ids.add(++made); return made; }

  //@ ensures \result <= made;
  public int count() { return ids.size(); }
}
