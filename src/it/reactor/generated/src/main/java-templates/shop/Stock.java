package shop;

// @@generator_insertion_point(class_scope)
final class Stock {
  private Stock() {}

  //@ ensures \result <==> 0 <= count && count <= ${limit};
  static boolean has(int count) {
    return count >= 0 && count <= ${limit};
  }
}
