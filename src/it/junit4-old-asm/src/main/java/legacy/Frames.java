package legacy;

import org.objectweb.asm.Opcodes;

/** Has a contract that holds only with the project's own ASM, and not with the plugin's. */
public final class Frames {
  private /*@ spec_public @*/ int depth;

  //@ public invariant 0 <= depth && depth < 100;

  //@ requires depth < 99;
  //@ ensures \result == 5;
  //@ ensures depth == \old(depth) + 1;
  public int push() {
    depth++;
    int newest = 0;
    for (java.lang.reflect.Field field : Opcodes.class.getFields()) {
      if (field.getName().startsWith("ASM")) {
        newest = Math.max(newest, field.getName().charAt(3) - '0');
      }
    }
    return newest;
  }

  //@ requires depth < 0;
  public void unreachable() {}
}
