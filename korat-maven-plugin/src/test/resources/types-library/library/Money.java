package library;

/** Never negative, which only its factory knows. */
public final class Money {
  private final long cents;

  private Money(long cents) {
    this.cents = cents;
  }

  public static Money of(long cents) {
    if (cents < 0) {
      throw new IllegalArgumentException();
    }
    return new Money(cents);
  }

  public long cents() {
    return cents;
  }
}
