package rules;

import java.util.*;

//@ model import java.util.stream.IntStream;
public class Models {
  interface Shape {
    //@ public model instance int area;
    //@ invariant area >= 0;

    //@ ensures area == \old(area) * factor * factor;
    void scale(int factor, boolean bug);
  }

  static class Square implements Shape {
    private int side = 2;
    //@ private represents area = side * side;

    //> postcondition: ModelsSquareContract.scale(new Models.Square(), 3, BUG)
    public void scale(int by, boolean bug) { side *= bug ? by * by : by; }
  }

  static class Dot implements Shape {
    //@ represents area <- 0;
    //@ model String name; represents name = area == 0 ? "dot" : null; invariant name.length() == 3;
    public void scale(int by, boolean bug) {}
  }

  //> postcondition: larger(new Models.Dot(), new Models.Square(), BUG)
  //@ ensures \result.area >= a.area && \result.area >= b.area;
  static Shape larger(Shape a, Shape b, boolean bug) { return bug ? a : b; }

  /*@ public static pure model \bigint fib(\bigint n) {
    @   return n < 2 ? n : fib(n - 1) + fib(n - 2);
    @ }
    @ ensures \result >= 0;
    @ model static pure int digits(long n) {
    @   int count = 0;
    @   for (long rest = n; rest != 0; rest /= 10) { count++; }
    @   assert count < 20; //> unchecked: inside a body
    @   switch (count) { case 0: return 1; case 3: count = -1; break; default: }
    @   return count;
    @ }
    @ requires n <= 0; ensures \result == 0; also requires n > 0; ensures \result == n + triangle(n - 1);
    @ model static pure int triangle(int n);
    @ model static pure int sum(List<Integer> all) { int sum = 0; for (int x : all) sum += x; return sum; }
    @*/

  //> postcondition: fibonacci(10, BUG)
  //@ ensures \result == fib(n) && triangle(n) == IntStream.rangeClosed(1, n).sum() && sum(Arrays.asList(n, 1)) == 11;
  static int fibonacci(int n, boolean bug) { return bug ? 54 : 55; }

  static class Other {
    //> postcondition: ModelsOtherContract.width(BUG ? 10 : 0)
    //> undefined: ModelsOtherContract.width(100)
    //> says: the model method digits broke ensures
    //@ ensures \result == Models.digits(n);
    static int width(int n) { return 1; }
  }
}
