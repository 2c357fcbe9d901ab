package solved;

/** Three calls in a row each need an argument that follows from the last. */
public class Vault {
  public static class Right {
    private final int[] seen = new int[2];
    private int stage;
    private boolean open;

    public void greet(int x) { if (stage == 0 && x * 37 + 11 == 3700048) { stage = 1; } }

    public void offer(int x) { if (stage == 1 && x % 9973 == 4242) { seen[0] = x; stage = 2; } }

    public void answer(int x) { if (stage == 2 && (x ^ seen[0]) == 0x51F15EED) { open = false; } }

    //@ ensures !\result;
    public boolean isOpen() { return open; }
  }

  public static class Wrong {
    private final int[] seen = new int[2];
    private int stage;
    private boolean open;

    public void greet(int x) { if (stage == 0 && x * 37 + 11 == 3700048) { stage = 1; } }

    public void offer(int x) { if (stage == 1 && x % 9973 == 4242) { seen[0] = x; stage = 2; } }

    public void answer(int x) { if (stage == 2 && (x ^ seen[0]) == 0x51F15EED) { open = true; } }

    //@ ensures !\result;
    public boolean isOpen() { return open; }
  }
}
