package elsewhere;

//> targetsof: Base none
public class Base {
  @interface Nullable {}
  String label; //> undecided: label
  public int inherited(@Nullable String text) { return text.length() + label.length(); }
}
