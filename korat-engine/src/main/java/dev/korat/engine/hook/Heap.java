package dev.korat.engine.hook;

/** Is told of each access that may touch the candidate, just before it happens. */
public interface Heap {
  void read(int slot);

  void write(int slot);

  void readCell(Object array, int index);

  /** The slot of a cell that has no value yet, or 0. */
  int unreadCell(Object array, int index);

  void writeCell(Object array, int index);

  /** Code that is not instrumented gets this value, and may read and write it if it is an array. */
  void escape(Object value);

  /** Reflection gets this value, and may read and write its fields or cells. */
  void expose(Object value);

  /** Code that is not instrumented may now read and write anything. */
  void exposeAll();

  /** The same for other threads; false if the input is just being built, and so cannot be yet. */
  boolean share();

  /** Changes when the search goes on to another candidate. Any thread may ask. */
  long position();
}
