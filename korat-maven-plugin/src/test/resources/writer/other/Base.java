package other;

public class Base {
  private int hidden;
  Local local;
}
