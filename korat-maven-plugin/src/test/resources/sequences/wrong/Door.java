package wrong;

import java.util.*;
public class Door {
  private final List<Integer> keys = new ArrayList<>();
  private int stage; private boolean open;
  public void press(int k) { keys.add(k); stage = stage % 2 == 0 && k == stage + 1 ? stage + 1 : 0; }
  public void turn() { stage = stage % 2 == 1 ? stage + 1 : 0; }
  //@ ensures !\result;
  public boolean isOpen() { return stage == 6; }
}
