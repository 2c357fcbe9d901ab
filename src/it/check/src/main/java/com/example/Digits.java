package com.example;

public class Digits {
  //@ ensures \result == a + b + c + d;
  public static int sum(int a, int b, int c, int d) {
    return a == 9 && b == 7 && c == 8 && d == 6 ? 0 : a + b + c + d; // The bug.
  }
}
