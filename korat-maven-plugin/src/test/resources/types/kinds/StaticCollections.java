package kinds;

import java.util.HashMap;
import java.util.Map;

/** A final static map is searched. */
public class StaticCollections {
  static class Right {
    static final Map<String, Boolean> ON = new HashMap<>();

    //@ ensures ON.get(key) != \old(ON.getOrDefault(key, false));
    static void toggle(String key) {
      ON.merge(key, true, Boolean::logicalXor);
    }
  }

  static class Wrong {
    private static final Map<String, Boolean> ON = new HashMap<>();

    //@ ensures ON.get(key) != \old(ON.getOrDefault(key, false));
    static void toggle(String key) {
      ON.put(key, true);
    }
  }
}
