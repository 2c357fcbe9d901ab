package edges;

/** Each kind of field and cell is put back and forth without loss. */
public class Primitives {
  public enum Colour {
    RED,
    BLACK
  }

  public static class Small {
    public byte b;
    public char c;
    public boolean z;

    //@ assignable b, c, z;
    //@ ensures \old(b) != b && b == (byte) ~\old(b) && c == (char) ~\old(c) && z != \old(z);
    public void rightFlipsQuickly() {
      b = (byte) ~b;
      c = (char) ~c;
      z = !z;
    }

    //@ assignable \nothing;
    public void rightRewritesQuickly() {
      b += 0;
      c += 0;
      z &= true;
    }
  }

  public static class Floating {
    public float f;
    public double d;

    //@ assignable \nothing;
    public void wrongNegatesZero() {
      d = d == 0 ? -d : d;
    }

    //@ ensures Float.compare(\old(f), -f) == 0 && Double.compare(\old(d), -d) == 0;
    public void rightNegatesQuickly() {
      f = -f;
      d = -d;
    }
  }

  public Colour colour;
  public String name = "";

  //@ assignable \nothing;
  public void wrongCopiesAString() {
    name = new String(name);
  }

  //@ assignable colour;
  //@ ensures colour != \old(colour);
  public void rightRecoloursQuickly() {
    colour = colour == Colour.RED ? Colour.BLACK : Colour.RED;
  }

  //@ ensures \fresh(\result);
  public String wrongReturnsAnOldString() {
    return name;
  }

  //@ requires a.length == 2;
  //@ assignable a[1 .. 1];
  public static void wrongWritesBelowARange(int[] a) {
    a[0]++;
  }

  //@ requires a.length == 2;
  //@ assignable a[0 .. 0];
  public static void wrongWritesAboveARange(int[] a) {
    a[1]++;
  }

  //@ requires a.length == 1 && b.length == 1;
  //@ assignable a[0], b[0];
  //@ ensures \old(a[0]) == ~a[0] && Float.compare(\old(b[0]), -b[0]) == 0;
  public static void rightFlipsCellsQuickly(long[] a, float[] b) {
    a[0] = ~a[0];
    b[0] = -b[0];
  }
}
