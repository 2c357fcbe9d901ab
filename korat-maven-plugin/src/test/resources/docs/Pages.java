package com.acme;

public class Pages {
  //@ requires items >= 0 && perPage > 0;
  //@ ensures (\result - 1) * perPage < items <= \result * perPage;
  public static int count(int items, int perPage) {
    return (items + perPage - 1) / perPage;
  }
}
