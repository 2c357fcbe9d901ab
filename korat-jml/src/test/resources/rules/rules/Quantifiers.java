package rules;

import java.util.*;

public class Quantifiers {
  private enum Color { RED, BLACK }

  //> postcondition: sorted(new int[] {1, 2, BUG ? 1 : 2})
  //> says: where  i = 1, j = 2, a.length = 3, a[i] = 2, a[j] = 1
  //@ ensures (\forall int i, j; 0 <= i && i < j && j < a.length; a[i] <= a[j]);
  public static void sorted(int[] a) {}

  //> postcondition: antecedent(new int[] {0, BUG ? 1 : 0})
  //@ ensures (\forall int i; ; a.length > i && i >= 0 ==> a[i] == 0);
  //@ ensures \forall int i; i < 0 || i >= a.length || a[i] == 0;
  public static void antecedent(int[] a) {}

  //> postcondition: heap(new int[] {9, 5, 4, BUG ? 6 : 5})
  //@ ensures \forall int i; 0 <= i && 2 * i + 1 < a.length; a[i] >= a[2 * i + 1];
  public static void heap(int[] a) {}

  //> postcondition: prime(BUG ? 49 : 47)
  //@ ensures !(\exists int d; 2 <= d && d * d <= n; n % d == 0);
  //@ ensures \forall int d; 2 <= d && d <= Math.sqrt(n); n % d != 0;
  public static void prime(int n) {}

  //> postcondition: rows(new int[][] {{}, {1, BUG ? 0 : 1}})
  //@ ensures \forall int j, i; 0 <= i && i < m.length && 0 <= j && j < m[i].length; m[i][j] > 0;
  public static void rows(int[][] m) {}

  //> postcondition: median(1, 5, 3, BUG)
  //@ ensures \exists int n; n == a || n == b || n == c; \result < n;
  //@ ensures (\num_of int i; 0 <= i & i < 2 || 7 < i <= 9; true) == 4;
  public static int median(int a, int b, int c, boolean bug) { return bug ? b : c; }

  //> passes: guard(null)
  //@ ensures \forall int i; a != null && 0 <= i && i < a.length; a[i] > 0;
  public static void guard(/*@ nullable @*/ int[] a) {}

  //> postcondition: top(Integer.MAX_VALUE - 2, BUG ? Integer.MAX_VALUE : 0)
  //@ ensures \forall int i; from <= i && i <= Integer.MAX_VALUE; i != avoid;
  //@ ensures \forall long i; Long.MAX_VALUE - 1 <= i && i <= Long.MAX_VALUE; i > 0;
  //@ ensures \exists int i; 0 <= i && i <= Integer.MAX_VALUE; i * i == 49;
  public static void top(int from, int avoid) {}

  //> postcondition: sum(new int[] {BUG ? Integer.MAX_VALUE : 1, 1})
  //@ ensures \result == (\sum int i; 0 <= i < a.length; a[i]);
  public static int sum(int[] a) { return Arrays.stream(a).sum(); }

  //> postcondition: factorial(BUG ? 21 : 20)
  //@ ensures \result == (\product int i; 1 <= i <= n; i);
  public static long factorial(int n) { return n == 0 ? 1 : n * factorial(n - 1); }

  //> postcondition: spread(new int[] {3, -1, 2}, BUG)
  //> says: (\min int i; 0 <= i < a.length; a[i]) = -1
  //> undefined: spread(new int[0], false)
  //@ ensures \result == (\max int i; 0 <= i < a.length; a[i]) - (\min int i; 0 <= i < a.length; a[i]);
  public static int spread(int[] a, boolean bug) { return bug ? 3 : 4; }

  //> postcondition: count("banana", BUG)
  //@ ensures \result == (\num_of int i; 0 <= i < s.length(); s.charAt(i) == 'a');
  //@ ensures (\sum int i; 0 <= i < 2; 0.25) == 0.5;
  public static int count(String s, boolean bug) { return bug ? 2 : 3; }

  //> postcondition: members(Set.of("a", BUG ? "" : "b"), Map.of(1, 2))
  //> postcondition: members(Set.of("a"), Map.of(1, BUG ? 1 : 2))
  //@ ensures \forall String s; names.contains(s); !s.isEmpty();
  //@ ensures \forall int k; map.containsKey(k) ==> map.get(k) > k;
  public static void members(Set<String> names, Map<Integer, Integer> map) {}

  //> postcondition: finite(BUG ? 2 : 1)
  //@ ensures (\exists Color c; c.ordinal() == n) && (\exists boolean b; b) && (\exists char c; c == 'x');
  public static void finite(int n) {}

  //> postcondition: inLambda(List.of(0, BUG ? 5 : 1))
  //@ ensures \forall int i; 0 <= i < 2; list.stream().anyMatch(x -> x == i);
  //@ ensures list.stream().allMatch(x -> (\exists \bigint k; 0 <= k <= 1; k == x));
  public static void inLambda(List<Integer> list) {}

  //> passes: unbounded(1)
  //@ ensures \forall int i; i > n; i % 2 < 2; //> unchecked: finite range
  //@ ensures \forall int i; 0 <= i && i <= Integer.MAX_VALUE; i % 2 < 2; //> unchecked: too many values
  //@ ensures \exists String s; s.length() == n; //> unchecked: finite range
  public static void unbounded(int n) {}
}
