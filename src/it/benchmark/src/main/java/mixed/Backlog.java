package mixed;

/** A linked queue with no invariant, which is built by calls. */
public class Backlog {
  private static final class Link {
    int job;
    Link next;
  }

  private Link first;
  private Link last;
  private int size;

  //@ ensures size() == 0;
  public Backlog() {}

  //@ ensures size() == \old(size()) + 1 && newest() == job;
  public void add(int job) {
    Link link = new Link();
    link.job = job;
    if (last == null) {
      first = link;
    } else {
      last.next = link;
    }
    last = link;
    size++;
  }

  //@ requires size() > 0;
  //@ ensures \result == \old(oldest()) && size() == \old(size()) - 1;
  public int take() {
    int job = first.job;
    first = first.next;
    last = first == null ? null : last;
    size--;
    return job;
  }

  //@ requires size() > 0;
  //@ ensures has(\result);
  public /*@ pure @*/ int oldest() { return first.job; }

  //@ requires size() > 0;
  //@ ensures has(\result);
  public /*@ pure @*/ int newest() { return last.job; }

  //@ ensures \result >= 0;
  public /*@ pure @*/ int size() { return size; }

  //@ ensures \result <==> count(job) > 0;
  public /*@ pure @*/ boolean has(int job) { return count(job) != 0; }

  //@ ensures 0 <= \result <= size();
  public /*@ pure @*/ int count(int job) {
    int count = 0;
    for (Link at = first; at != null; at = at.next) {
      count += at.job == job ? 1 : 0;
    }
    return count;
  }

  //@ requires size() > 0;
  //@ ensures newest() == \old(oldest()) && size() == \old(size());
  public void postpone() { add(take()); }

  //@ ensures size() == 0;
  public void clear() {
    first = null;
    last = null;
    size = 0;
  }
}
