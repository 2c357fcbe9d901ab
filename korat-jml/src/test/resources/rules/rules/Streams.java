package rules;

import java.util.*;

public class Streams {
  static final Map<String, Integer> counts = new TreeMap<>();
  static int limit = 3;
  private static final String NAME = "streams";

  private final ListIterator<Integer> cursor = Arrays.asList(1, 2).listIterator();
  private int peeks;

  int position() { peeks++; return cursor.nextIndex(); }

  int previous() { return 1 / cursor.nextIndex(); }

  //> postcondition: advance(new Streams(), BUG)
  //> says: \old(position()) = 0
  //> says: Streams.counts = {}, Streams.limit = 3
  //@ ensures peeks == 0;
  //@ ensures position() == \old(position()) + 1;
  //@ ensures \forall int i; 0 <= i < 2; \old(position()) <= i;
  //@ ensures \old(position()) > 0 ==> \old(previous()) > 0;
  void advance(boolean bug) { if (!bug) cursor.next(); }

  //> undefined: back(new Streams(), BUG)
  //> says: / by zero
  //@ ensures \result ==> \old(previous()) > 0;
  boolean back(boolean bug) { cursor.next(); return bug; }

  //> undefined: count(BUG)
  //> says: because the value is null
  //@ ensures !bug || \result == counts.get("b");
  static int count(boolean bug) { return 0; }
}
