package general;

import java.math.BigDecimal;

//> unspecified: general.Correct$Price general.Correct$Suit general.Correct$Point general.Correct$Coloured
//> targets: none
public class Correct {
  //> targetsof: Correct$Price Price(BigDecimal) of(String) compareTo(Price) toString() hashCode() equals(Object) amount()
  //> passes: CorrectPriceContract.compareTo(Correct.Price.of("1.0"), Correct.Price.of("1.00"), Correct.Price.of("2"))
  //> passes: CorrectPriceContract.checkEquals(Correct.Price.of("1.0"), Correct.Price.of("1.0"), Correct.Price.of("1.00"))
  //> passes: CorrectPriceContract.checkHashCode(Correct.Price.of("1.0"))
  public record Price(BigDecimal amount) implements Comparable<Price> {
    public static Price of(String text) { return new Price(new BigDecimal(text)); }
    @Override public int compareTo(Price other) { return amount.compareTo(other.amount); }
  }

  //> targetsof: Correct$Suit toString()
  //> passes: CorrectSuitContract.checkToString(Correct.Suit.RED)
  public enum Suit {
    RED { }, BLACK;
    @Override public String toString() { return name().toLowerCase(); }
  }

  //> passes: CorrectPointContract.checkEquals(new Correct.Point(), new Correct.Coloured(), new Correct.Point())
  //> passes: CorrectColouredContract.checkEquals(new Correct.Coloured(), new Correct.Point(), new Correct.Coloured())
  public static class Point {
    int x;
    protected boolean canEqual(Object o) { return o instanceof Point; }
    @Override public boolean equals(Object o) { return o instanceof Point p && p.canEqual(this) && x == p.x; }
    @Override public int hashCode() { return x; }
  }

  //> targetsof: Correct$Coloured Coloured() equals(Object) hashCode()
  public static class Coloured extends Point {
    int colour;
    @Override protected boolean canEqual(Object o) { return o instanceof Coloured; }
    @Override public boolean equals(Object o) { return o instanceof Coloured c && c.canEqual(this) && super.equals(o) && colour == c.colour; }
  }
}
