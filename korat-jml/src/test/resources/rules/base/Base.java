package base;

public abstract class Base {
  private /*@ spec_public @*/ int size = 1;
  //@ invariant size >= 0;

  protected abstract void inherited();

  protected /*@ helper @*/ void shrink(int by) { size -= by; }
}
