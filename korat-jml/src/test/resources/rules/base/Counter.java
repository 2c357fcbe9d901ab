package base;

public interface Counter {
  //@ requires by > 0;
  //@ ensures \result == by;
  int step(int by);
}
