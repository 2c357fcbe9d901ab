package rules;

public class History {
  int count;
  //@ initially count == 0;
  //@ constraint count >= \old(count);
  //@ constraint count == \old(count) for peek(int);

  History() {}

  //> constraint: newHistoryInt(BUG ? 1 : 0)
  History(int count) { this.count = count; }

  //> constraint: add(new History(), BUG ? -1 : 1)
  void add(int n) { count += n; }

  //> constraint: peek(new History(), BUG ? 1 : 0)
  void peek(int n) { count += n; }
}
