package other;

/** Has a public method from a class that other packages cannot name. */
public class Tray extends Holder {}

class Holder {
  private int count;

  public void add(int n) {
    count += n;
  }
}
