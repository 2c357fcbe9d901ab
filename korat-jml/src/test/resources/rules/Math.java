public class Math {
  static int one() { return 1; }
}
