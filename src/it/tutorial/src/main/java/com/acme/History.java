package com.acme;

import java.util.ArrayDeque;
import java.util.Deque;

public class History {
  private final Deque<Integer> pages = new ArrayDeque<>();
  private int depth;

  //@ ensures depth == \old(depth) + 1;
  public void visit(int page) {
    pages.push(page);
    depth++;
  }

  //@ requires depth > 0;
  //@ ensures depth == \old(depth) - 1;
  public int back() {
    depth--;
    return pages.pop();
  }
}
