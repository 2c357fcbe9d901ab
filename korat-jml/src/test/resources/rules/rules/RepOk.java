package rules;

//> targets: RepOk(int, RepOk) grow(int)
public class RepOk {
  int depth;
  RepOk below; //> nullable: below
  String[] names; //> nullable: names[]

  RepOk(int depth, RepOk below) { this.depth = depth; this.below = below; }

  private boolean repOk() { return depth == 0 && (below == null || below.depth == 1); }

  //> invariant: grow(new RepOk(0, new RepOk(1, null)), BUG ? 2 : 1)
  //> says: repOk()
  public void grow(int depth) { below.depth = depth; }
}
