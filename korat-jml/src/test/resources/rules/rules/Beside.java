package rules;

public class Beside {
  private int value;

  //> postcondition: newBeside(BUG ? 1 : 2)
  //> says: Beside.jml:6
  public Beside(int value) { this.value = value / 2 * 2; }

  //> postcondition: scaled(new Beside(2), BUG ? 3 : 2)
  //@ ensures false; //> unchecked: .jml file
  public int scaled(int by) { return value + by; }
}
