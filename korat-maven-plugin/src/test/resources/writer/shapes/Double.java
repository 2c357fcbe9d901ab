package shapes;

/** Has the name of a class in java.lang. */
public class Double {
  double value;
}
