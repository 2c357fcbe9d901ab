package right;

public class Chains {
  //@ ensures \result >= 0 && \result <= names.size();
  public static int countEmpty(Chain<String> names) { int n = 0; for (int i = 0; i < names.size(); i++) if (names.get(i).isEmpty()) n++; return n; }
}
