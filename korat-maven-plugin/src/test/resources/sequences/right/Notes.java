package right;

import java.lang.ref.SoftReference;

/** No field of it is private, and only its own code can fill one. */
public class Notes {
  /*@ nullable @*/ SoftReference<String> last;
  int count;

  //@ ensures count == \old(count) + 1;
  public void add(String note) { last = new SoftReference<>(note); count++; }
}
