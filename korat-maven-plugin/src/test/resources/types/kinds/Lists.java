package kinds;

import java.util.ArrayList;
import java.util.List;

/** A list as a field and as an argument. */
public class Lists {
  static class Right {
    private final List<Integer> sorted = new ArrayList<>();

    //@ invariant (\forall int i; 0 < i && i < sorted.size(); sorted.get(i - 1) <= sorted.get(i));

    //@ ensures sorted.size() == \old(sorted.size()) + more.size();
    void addAll(List<Integer> more) {
      for (int item : more) {
        int at = 0;
        while (at < sorted.size() && sorted.get(at) < item) {
          at++;
        }
        sorted.add(at, item);
      }
    }
  }

  static class Wrong {
    private final List<Integer> sorted = new ArrayList<>();

    //@ invariant (\forall int i; 0 < i && i < sorted.size(); sorted.get(i - 1) <= sorted.get(i));

    //@ ensures sorted.size() == \old(sorted.size()) + more.size();
    void addAll(List<Integer> more) {
      for (int item : more) {
        int at = 0;
        while (at < sorted.size() - 1 && sorted.get(at) < item) {
          at++;
        }
        sorted.add(at, item);
      }
    }
  }
}
