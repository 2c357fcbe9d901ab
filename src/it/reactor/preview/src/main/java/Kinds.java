class Kinds {
  //@ ensures \result == (value instanceof String) && Boolean.getBoolean("marked");
  static boolean isText(Object value) {
    // A pattern of a primitive type is a preview feature.
    return switch (value) {
      case String text -> true;
      case int number -> false;
      default -> false;
    };
  }
}
