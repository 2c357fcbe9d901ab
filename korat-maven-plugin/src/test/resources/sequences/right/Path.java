package right;

/** Immutable: it starts from a constant, and grows by the results of its methods. */
public final class Path {
  public static final Path ROOT = new Path(null, "", 0);
  private final /*@ nullable @*/ Path parent;
  private final String name;
  private final int depth;

  private Path(/*@ nullable @*/ Path parent, String name, int depth) { this.parent = parent; this.name = name; this.depth = depth; }

  //@ ensures \result.depth == depth + 1;
  public Path child(String name) { return new Path(this, name, depth + 1); }

  //@ requires depth > 0;
  //@ ensures \result.depth == depth - 1;
  public Path up() { return parent; }
}
