package shapes;

/** Has the name of JUnit's annotation. */
public class Test {
  Double clash;
  Object any;
}
