package units;

import units.internal.Signs;

public final class Length {
  private final int metres;

  //@ invariant metres >= 0;

  //@ ensures metres() == (metres < 0 ? 0 : metres);
  public Length(int metres) {
    this.metres = Signs.atLeastZero(metres);
  }

  public /*@ pure @*/ int metres() {
    return metres;
  }
}
