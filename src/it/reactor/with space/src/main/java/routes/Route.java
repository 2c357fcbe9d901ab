package routes;

import units.Length;
import units.Odometer;

public final class Route {
  private Length longest = new Length(0);

  public Route() {}

  // The old state lies in a private field of another module.
  //@ ensures odometer.trips() == \old(odometer.trips()) + 1;
  public static void drive(Odometer odometer) {
    odometer.count();
  }

  //@ assignable longest;
  //@ ensures longest.metres() == Math.max(\old(longest.metres()), leg.metres());
  public void add(Length leg) {
    if (leg.metres() > longest.metres()) {
      longest = leg;
    }
  }
}
