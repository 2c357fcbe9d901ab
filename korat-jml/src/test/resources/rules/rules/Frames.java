package rules;

import java.util.*;

public class Frames {
  static int total;
  static class Cell { int value; int other; /*@ nullable @*/ Cell next; }

  //@ public model int state;
  private int a; //@ in state;
  private int b;
  private int[] data = new int[4]; //@ in state; maps data[*] \into state;
  private Cell cell = new Cell();
  private Cell[] cells = {new Cell(), new Cell()};
  private final Map<String, List<Integer>> lists = new HashMap<>(Map.of("a", new ArrayList<>()));

  //> frame: field(new Frames(), BUG)
  //> says: wrote  this.b from 0 to 1
  //@ assignable a;
  public void field(boolean bug) { a++; if (bug) b++; }

  //> frame: reference(new Frames(), BUG)
  //> says: this.data[0]
  //@ modifies this.data;
  public void reference(boolean bug) { if (bug) data[0]++; data = new int[1]; data[0]++; }

  //> frame: range(new Frames(), 1, BUG)
  //@ assigns data[i .. i + 1];
  //@ assignable a;
  public void range(int i, boolean bug) { a++; data[i]++; data[i + (bug ? 2 : 1)]++; }

  //> frame: before(new Frames(), BUG)
  //@ assignable a, data[a];
  public void before(boolean bug) { data[bug ? ++a : a++]++; }

  //> frame: allFields(new Frames(), BUG)
  //@ assignable cell.*, cell.next.value;
  public void allFields(boolean bug) { cell.value++; cell.other++; if (bug) cell = new Cell(); }

  //> frame: eachCell(new Frames(), BUG)
  //@ assignable cells[*].value;
  public void eachCell(boolean bug) { cells[1].value++; if (bug) cells[1].other++; }

  //> frame: matrix(new int[2][2], BUG)
  //@ assignable m[*][1..];
  public static void matrix(int[][] m, boolean bug) { m[1][bug ? 0 : 1]++; }

  //> frame: group(new Frames(), BUG)
  //@ assignable state;
  public void group(boolean bug) { a++; data[3]++; if (bug) b++; }

  //> frame: nothing(new Frames(), BUG)
  //> says: Frames.total
  //@ assignable \nothing;
  public void nothing(boolean bug) { a++; a--; if (bug) total++; }

  //> passes: everything(new Frames()); statics()
  //@ assignable \everything;
  public void everything() { a++; total++; }

  //@ assignable Frames.*;
  public static void statics() { total++; }

  //> frame: contents(new Frames(), !BUG)
  //> says: the contents of this.lists
  //@ requires allowed; assignable lists; also requires !allowed; assignable a;
  public void contents(boolean allowed) { lists.get("a").add(1); }

  //> frame: observe(new int[1], BUG)
  public static /*@ strictly_pure @*/ int observe(int[] values, boolean bug) { return bug ? values[0]++ : 0; }

  //> frame: onThrow(new Frames(), BUG)
  //@ exceptional_behavior assignable \nothing;
  public void onThrow(boolean bug) { if (bug) a++; throw new IllegalStateException(); }

  public Frames() {}

  //> frame: newFrames(new int[1], BUG)
  //@ assignable a;
  public Frames(int[] values, boolean bug) { a = 1; b = 2; if (bug) values[0]++; }
}
