package mixed;

/** Plain fields, with spec cases and exceptions. */
public class Wallet {
  private long cents;
  private int limit;
  private boolean frozen;

  //@ invariant 0 <= limit && -limit <= cents <= 1_000_000_000;

  //@ requires limit >= 0;
  //@ ensures cents == 0 && this.limit == limit;
  public Wallet(int limit) { this.limit = limit; }

  //@ requires 0 < amount <= 1_000_000_000 - cents;
  //@ ensures cents == \old(cents) + amount;
  public void deposit(int amount) { cents += amount; }

  /*@ normal_behavior
    @   requires !frozen && 0 < amount <= cents + limit;
    @   ensures cents == \old(cents) - amount;
    @ also exceptional_behavior
    @   requires frozen;
    @   signals_only IllegalStateException;
    @*/
  public void withdraw(int amount) {
    if (frozen) {
      throw new IllegalStateException("frozen");
    }
    cents -= amount;
  }

  //@ requires other != this && 0 < amount <= cents && other.cents + amount <= 1_000_000_000;
  //@ ensures cents + other.cents == \old(cents + other.cents);
  public void pay(Wallet other, int amount) {
    cents -= amount;
    other.cents += amount;
  }

  //@ ensures \result == cents;
  public /*@ pure @*/ long balance() { return cents; }

  //@ ensures \result >= 0 && (frozen ==> \result == 0);
  public /*@ pure @*/ long available() { return frozen ? 0 : cents + limit; }

  //@ assignable frozen;
  //@ ensures frozen;
  public void freeze() { frozen = true; }

  //@ assignable frozen;
  //@ ensures frozen <==> \old(frozen) && cents < 0;
  public void thaw() { frozen &= cents < 0; }

  //@ requires wanted >= limit;
  //@ assignable limit;
  //@ ensures limit == wanted;
  public void raiseLimit(int wanted) { limit = wanted; }

  //@ ensures \result <==> cents < 0;
  public /*@ pure @*/ boolean isOverdrawn() { return cents < 0; }
}
