package com.example;

/** A set of ints, kept as a linked list in ascending order. */
public class SortedList {
  private static class Node {
    int value;
    /*@ nullable @*/ Node next;
  }

  private /*@ spec_public nullable @*/ Node first;
  private /*@ spec_public @*/ int size;

  //@ private invariant isAscending();
  //@ private invariant size == countNodes();

  //@ ensures contains(value);
  //@ ensures \result <==> !\old(contains(value));
  //@ ensures size == \old(size) + (\result ? 1 : 0);
  public boolean add(int value) {
    Node previous = null;
    Node current = first;
    while (current != null && current.value < value) {
      previous = current;
      current = current.next;
    }
    if (current != null && current.value == value) {
      return false;
    }
    Node node = new Node();
    node.value = value;
    node.next = current;
    if (previous == null) {
      first = node;
    } else {
      previous.next = node;
    }
    size++;
    return true;
  }

  //@ ensures !contains(value);
  //@ ensures \result <==> \old(contains(value));
  //@ ensures size == \old(size) - (\result ? 1 : 0);
  public boolean remove(int value) {
    Node previous = null;
    Node current = first;
    while (current != null && current.value < value) {
      previous = current;
      current = current.next;
    }
    if (current == null || current.value != value) {
      return false;
    }
    if (previous == null) {
      first = current.next;
    } else {
      previous.next = current.next;
    }
    size--;
    return true;
  }

  public /*@ pure @*/ boolean contains(int value) {
    for (Node node = first; node != null; node = node.next) {
      if (node.value == value) {
        return true;
      }
    }
    return false;
  }

  // A list that always ascends cannot have a cycle.
  private /*@ pure helper @*/ boolean isAscending() {
    for (Node node = first; node != null && node.next != null; node = node.next) {
      if (node.value >= node.next.value) {
        return false;
      }
    }
    return true;
  }

  private /*@ pure helper @*/ int countNodes() {
    int count = 0;
    for (Node node = first; node != null; node = node.next) {
      count++;
    }
    return count;
  }
}
