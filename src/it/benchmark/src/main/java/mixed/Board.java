package mixed;

import java.util.Arrays;

/** A large state, with frames and old values over all of it. */
public class Board {
  private final int[] squares = new int[64];
  private int turn;

  //@ invariant squares.length == 64 && 0 <= turn <= 1;

  //@ requires 0 <= at < 64;
  //@ assignable squares[at];
  //@ ensures squares[at] == piece;
  public void put(int at, int piece) { squares[at] = piece; }

  //@ requires 0 <= at < 64;
  //@ ensures \result == squares[at];
  public /*@ pure @*/ int get(int at) { return squares[at]; }

  //@ requires 0 <= from < 64 && 0 <= to < 64 && from != to;
  //@ assignable squares[from], squares[to];
  //@ ensures squares[to] == \old(squares[from]) && squares[from] == 0;
  public void move(int from, int to) {
    squares[to] = squares[from];
    squares[from] = 0;
  }

  //@ assignable squares[*];
  //@ ensures \forall int i; 0 <= i < 64; squares[i] == \old(squares[63 - i]);
  public void rotate() {
    for (int i = 0; i < 32; i++) {
      int piece = squares[i];
      squares[i] = squares[63 - i];
      squares[63 - i] = piece;
    }
  }

  //@ assignable squares[*];
  //@ ensures \forall int i; 0 <= i < 64; squares[i] == 0;
  public void clear() { Arrays.fill(squares, 0); }

  //@ assignable turn;
  //@ ensures turn != \old(turn);
  public void pass() { turn = 1 - turn; }

  //@ ensures \result == (\num_of int i; 0 <= i < 64; squares[i] != 0);
  public /*@ pure @*/ int pieces() { return (int) Arrays.stream(squares).filter(piece -> piece != 0).count(); }

  //@ ensures \result == -1 || squares[\result] == piece;
  public /*@ pure @*/ int find(int piece) {
    int at = 63;
    while (at >= 0 && squares[at] != piece) {
      at--;
    }
    return at;
  }

  //@ requires 0 <= row < 8;
  //@ ensures \forall int i; 0 <= i < 8; \result[i] == squares[8 * row + i];
  public int[] row(int row) { return Arrays.copyOfRange(squares, 8 * row, 8 * row + 8); }
}
