package rules;

import java.util.*;

public class Arithmetic {
  //> postcondition: add(Integer.MAX_VALUE, BUG ? 1 : 0)
  //@ ensures \result == a + b;
  public static int add(int a, int b) { return a + b; }

  //> postcondition: cube(BUG ? 1L << 30 : 1L << 20)
  //@ ensures \result == a * a * a;
  public static long cube(long a) { return a * a * a; }

  //> postcondition: negate(BUG ? Long.MIN_VALUE : Long.MAX_VALUE)
  //@ ensures \result == -a;
  public static long negate(long a) { return -a; }

  //> postcondition: divide(-7, 2, BUG)
  //> postcondition: divide(Integer.MIN_VALUE, BUG ? -1 : 1, false)
  //@ requires b != 0;
  //@ ensures \result == a / b && \result * b + a % b == a;
  public static int divide(int a, int b, boolean bug) { return bug ? Math.floorDiv(a, b) : a / b; }

  //> postcondition: wraps(Integer.MAX_VALUE, BUG)
  //@ ensures \result == a + 1;
  public static /*@ spec_java_math @*/ long wraps(int a, boolean bug) { return bug ? a + 1L : a + 1; }

  //> postcondition: hash(Integer.MAX_VALUE, 7, BUG)
  //@ ensures \result == (int) (31 * a + b) && \result == \java_math(31 * a + b);
  public static int hash(int a, int b, boolean bug) { return 31 * a + (bug ? 0 : b); }

  //> postcondition: middle(Integer.MAX_VALUE, Integer.MAX_VALUE - 2, BUG)
  //@ ensures \result == (a + b) >> 1 && \result == (a + b) >>> 1 && (a & 1) == (b & 1);
  public static int middle(int a, int b, boolean bug) { return bug ? (a + b) / 2 : (a + b) >>> 1; }

  //> postcondition: mixed('b', (byte) 3, 1.5, BUG)
  //@ ensures \result.equals("" + (char) (c + 1) + (b * b) + (d * b) + (b > 0 ? c : 'z'));
  public static String mixed(char c, byte b, double d, boolean bug) { return bug ? "" : "c94.5b"; }

  //> postcondition: boxes(1000, 1000L, BUG)
  //@ ensures \result == a + b && Arrays.asList(a + 1).contains(1001);
  public static Long boxes(Integer a, Long b, boolean bug) { return bug ? a : a + b; }

  //> postcondition: power(62, BUG)
  //@ old \bigint expected = (\bigint) 1 << n;
  //@ ensures \result == expected && expected * 4 > Long.MAX_VALUE;
  public static long power(int n, boolean bug) { return bug ? 1 << n : 1L << n; }

  //> stale: sumFits(Integer.MAX_VALUE, 1)
  //> passes: sumFits(Integer.MAX_VALUE, 0)
  //@ old int sum = a + b;
  //@ requires sum <= Integer.MAX_VALUE;
  //@ ensures \result == sum;
  public static int sumFits(int a, int b) { return a + b; }

  /*@ model static \bigint postfix(\bigint n) {
    @   \bigint before = n++;
    @   n--;
    @   return before + n--;
    @ }
    @*/

  //> postcondition: ArithmeticContract.doubled(3, BUG)
  //@ ensures \result == postfix(n);
  static int doubled(int n, boolean bug) { return bug ? 2 * n + 1 : 2 * n; }
}
