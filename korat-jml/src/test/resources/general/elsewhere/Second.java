package elsewhere;

//> targetsof: Second none
public class Second {
  public void namesake() {}
}
