package partial;

import java.util.ArrayList;
import java.util.List;

public class Logs {
  abstract static class Log {
    private final List<Integer> lines = new ArrayList<>();

    void note(int line) { lines.add(line); }

    //@ ensures \result >= 0;
    public int size() { return lines.size(); }
  }

  public static class Whole extends Log {
    public void add() { note(0); }

    public boolean isIn(java.sql.ResultSet rows) { return false; }
  }

  public static class Unmade extends Log {
    public void load(java.sql.ResultSet rows) { note(0); }
  }

  public static class Slow extends Log {
    public void warm() { int sum = 0; for (int i = 0; i < 300_000; i++) sum += i; note(sum); }
  }

  public static class Throwing extends Log {
    public void send() { note(0); throw new IllegalStateException(); }
  }

  public static class Open extends Log {
    public int limit;
  }

  public static class Assigned extends Log {
    int limit;
  }

  public static class Called extends Log {
    void reset() { note(0); }
  }

  static void configure(Assigned assigned, Called called) {
    assigned.limit = 1;
    called.reset();
  }

  public static class Lending extends Log {
    private final Whole part = new Whole();

    public Whole part() { return part; }
  }

  public static class Iterated extends Log {
    public java.util.Iterator<Integer> iterator() {
      return new java.util.Iterator<Integer>() {
        public boolean hasNext() { return false; }
        public Integer next() { return 0; }
        public void remove() { note(0); }
      };
    }
  }

  public static class Paged {
    private final int[] cells = new int[1];

    public Page first() { return new Page(); }

    public class Page {
      private int at;

      private Page() {}

      //@ ensures \result == 0;
      public int read() { return cells[at]; }
    }
  }

  public static class Cursor {
    private final int[] cells = new int[1];
    private int at;

    private Cursor() {}

    //@ ensures \result >= 0;
    public int position() { return at; }
  }
}
