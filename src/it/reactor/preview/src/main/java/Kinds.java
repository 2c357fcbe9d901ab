class Kinds {
  //@ ensures \result == (value instanceof String) && Boolean.getBoolean("marked");
  static boolean isText(Object value) {
    // A preview feature on JDK 17 to 20.
    return switch (value) {
      case String text -> true;
      default -> false;
    };
  }
}
