class Launcher {
  //@ ensures \result;
  static boolean isMarked() {
    return Boolean.getBoolean("marked");
  }
}
