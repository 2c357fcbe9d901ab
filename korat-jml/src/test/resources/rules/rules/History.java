package rules;

public class History {
  int count;
  //@ invariant count < 100;
  //@ initially count == 0;
  //@ constraint count >= \old(count) for !reset(), peek(java.util.List<String> names);
  //@ constraint count == \old(count) for peek(int);

  History() {}

  //> constraint: newHistoryInt(BUG ? 1 : 0)
  History(int count) { this.count = count; }

  //> constraint: add(new History(), BUG ? -1 : 1)
  void add(int n) { count += n; }

  //> constraint: peekInt(new History(), BUG ? 1 : 0)
  void peek(int n) { count += n; }

  //> passes: peekString(new History(), "ab")
  void peek(String text) { count += text.length(); }

  //> passes: peekList(new History(), Arrays.asList("a"))
  void peek(java.util.List<String> names) { count--; }

  //> passes: reset(new History(1))
  void reset() { count = 0; }
}
