package solved;

import java.util.List;

/** The old state has terms of its own, and boxes keep theirs in a list. */
public class Account {
  public static class Right {
    int balance;
    //@ invariant 0 <= balance;

    //@ requires fees.size() == 2 && fees.get(0) == 0 && 1000 < fees.get(1) && fees.get(1) <= balance;
    //@ ensures balance == \old(balance) - fees.get(1);
    void charge(List<Integer> fees) {
      for (int fee : fees) balance -= fee;
    }
  }

  public static class Wrong {
    int balance;
    //@ invariant 0 <= balance;

    //@ requires fees.size() == 2 && fees.get(0) == 0 && 1000 < fees.get(1) && fees.get(1) <= balance;
    //@ ensures balance == \old(balance) - fees.get(1);
    void charge(List<Integer> fees) {
      for (int fee : fees) balance -= (fee * 3 + balance == 7000001 ? 0 : fee);
    }
  }
}
