package kinds;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A map of lists. */
public class Maps {
  static class Right {
    private final Map<String, List<Boolean>> votes = new HashMap<>();

    //@ ensures votes.get(name).size() == \old(votes.containsKey(name) ? votes.get(name).size() : 0) + 1;
    //@ ensures (\forall String other; votes.keySet().contains(other) && !other.equals(name);
    //@     votes.get(other).size() == \old(votes.get(other).size()));
    void vote(String name, boolean yes) {
      votes.putIfAbsent(name, new ArrayList<>());
      votes.get(name).add(yes);
    }
  }

  static class Wrong {
    private final Map<String, List<Boolean>> votes = new HashMap<>();

    //@ ensures votes.get(name).size() == \old(votes.containsKey(name) ? votes.get(name).size() : 0) + 1;
    //@ ensures (\forall String other; votes.keySet().contains(other) && !other.equals(name);
    //@     votes.get(other).size() == \old(votes.get(other).size()));
    void vote(String name, boolean yes) {
      votes.put(name, new ArrayList<>());
      votes.get(name).add(yes);
    }
  }
}
