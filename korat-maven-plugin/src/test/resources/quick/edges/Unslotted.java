package edges;

import java.util.List;

/** State that no slot knows of. */
public class Unslotted {
  public enum Mode {
    ON;

    int uses;
  }

  //@ assignable \nothing;
  public static void wrongClearsAList(List<Integer> items) {
    items.clear();
  }

  //@ ensures items.size() == \old(items.size()) + 1;
  public static void rightAddsToAList(List<Integer> items) {
    items.add(1);
  }

  //@ assignable \nothing;
  public static void wrongChangesAConstant(Mode mode) {
    mode.uses++;
  }

  public static class Counter {
    static int calls;

    //@ assignable \nothing;
    public void wrongCounts() {
      calls++;
    }
  }

  public static class Reflected {
    public static int calls;

    //@ assignable \nothing;
    public void wrongWritesAStaticUnseen() throws ReflectiveOperationException {
      Reflected.class.getField("calls").setInt(null, 1);
    }
  }

  public static class Bag extends java.util.concurrent.atomic.AtomicReference<String> {
    public int size;

    //@ ensures size == \old(size);
    public void rightInheritsStateFromTheJdk() {}
  }

  public static class Table {
    static final int[] CELLS = new int[1];

    //@ assignable \nothing;
    public void wrongFillsAStaticArray() {
      CELLS[0] = 1;
    }
  }
}
