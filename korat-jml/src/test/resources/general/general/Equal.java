package general;

import java.util.function.BiPredicate;
import java.util.function.IntSupplier;

//> unspecified: general.Equal general.Equal$NoHash
public class Equal {
  final int n;
  BiPredicate<Equal, Object> rule = (a, o) -> o instanceof Equal b && a.n == b.n;
  IntSupplier hash = () -> 0;
  String text = "";

  Equal(int n) { this.n = n; }

  static Equal of(int n, boolean bug, BiPredicate<Equal, Object> rule) {
    Equal made = new Equal(n);
    made.rule = bug ? rule : made.rule;
    return made;
  }

  static Equal near(int n, boolean bug) {
    return of(n, bug, (a, o) -> o instanceof Equal b && Math.abs(a.n - b.n) <= 1);
  }

  //> inputs: equals(Object) this o third
  //> passes: checkEqualsObject(new Equal(1), "foreign", new Equal(1))
  //> exception: checkEqualsObject(Equal.of(1, BUG, (a, o) -> a.n == ((Equal) o).n), "foreign", new Equal(1))
  //> says: equals does not throw
  //> exception: checkEqualsObject(Equal.of(1, BUG, (a, o) -> o.getClass() == Equal.class), new Equal(1), new Equal(1))
  //> says: where  this.equals(null) threw
  //> postcondition: checkEqualsObject(Equal.of(1, BUG, (a, o) -> false), new Equal(2), new Equal(1))
  //> says: equals is reflexive
  //> postcondition: checkEqualsObject(Equal.of(1, BUG, (a, o) -> true), new Equal(1), new Equal(1))
  //> says: equals is false for null
  //> postcondition: int[] k = {0}; checkEqualsObject(Equal.of(1, BUG, (a, o) -> k[0]++ == 0), new Equal(1), new Equal(1))
  //> says: this.equals(o) = true, then false
  //> postcondition: checkEqualsObject(Equal.of(1, BUG, (a, o) -> o != null), "foreign", new Equal(1))
  //> says: equals is symmetric
  //> says: where  this.equals(o) = true, o.equals(this) = false
  //> postcondition: checkEqualsObject(Equal.near(0, BUG), Equal.near(1, BUG), Equal.near(2, BUG))
  //> says: equals is transitive
  //> says: this.equals(o) = true, o.equals(third) = true, this.equals(third) = false
  //> postcondition: Equal b = new Equal(1); b.hash = () -> BUG ? 7 : 0; checkEqualsObject(new Equal(1), b, b)
  //> says: this.hashCode() = 0, o.hashCode() = 7
  //> passes: checkEqualsObject(new Equal(1), new Object() { public boolean equals(Object o) { throw new ClassCastException(); } }, new Equal(1))
  @Override public boolean equals(Object o) { return rule.test(this, o); }

  //> inputs: equals(Equal) this o
  public boolean equals(Equal o) { return rule.test(this, o); }

  //> postcondition: int[] k = {0}; Equal a = new Equal(1); a.hash = () -> BUG ? k[0]++ : 0; checkHashCode(a)
  //> says: hashCode gives the same answer twice
  //> exception: Equal a = new Equal(1); a.hash = () -> 1 / (BUG ? 0 : 1); checkHashCode(a)
  //> says: hashCode does not throw
  @Override public int hashCode() { return hash.getAsInt(); }

  //> postcondition: Equal a = new Equal(1); a.text = BUG ? null : ""; checkToString(a)
  //> says: toString is not null
  //> exception: checkToString(new Equal(BUG ? -1 : 1))
  //> says: toString does not throw
  @Override public String toString() { return n < 0 ? text.substring(n) : text; }

  //> postcondition: Equal.NoHash a = new Equal.NoHash(); EqualNoHashContract.checkEquals(a, BUG ? new Equal.NoHash() : a, a)
  //> says: equal objects have equal hash codes
  //> says: this.hashCode() = its identity hash
  static class NoHash {
    @Override public boolean equals(Object o) { return o instanceof NoHash; }
  }
}
