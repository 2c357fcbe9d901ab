package units;

public final class Odometer {
  private int trips;

  public Odometer() {}

  public int trips() {
    return trips;
  }

  public void count() {
    trips++;
  }
}
