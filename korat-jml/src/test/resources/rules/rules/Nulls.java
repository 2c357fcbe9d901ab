package rules;

import java.util.*;

public class Nulls {
  @interface Nullable {}

  String name = ""; //> nonnull: name
  /*@ nullable @*/ String stated; //> nullable: stated
  @Nullable String annotated; //> nullable: annotated
  String unsetByCode; //> nullable: unsetByCode
  /*@ non_null @*/ String unsetButStated = ""; //> nonnull: unsetButStated
  Nulls next; //> nullable: next
  String compared; //> nullable: compared
  String insisted = ""; //> nonnull: insisted
  String[] words = {null}; //> nonnull: words[]
  Nulls[] buckets = {}; //> nullable: buckets[]
  /*@ nullable @*/ String[] both; //> nullable: both[]
  String /*@ nullable @*/ [] outer; //> nullable: outer //> nonnull: outer[]
  List</*@ nullable @*/ String> inside = List.of(); //> nonnull: inside
  //@ invariant compared == null || !compared.isEmpty();

  /*@ nullable_by_default @*/
  static class Lax {
    Object anything; //> nullable: anything

    //> passes: NullsLaxContract.none(null)
    //@ ensures \result == s;
    static String none(String s) { return s; }
  }

  //> postcondition: result(BUG)
  //> says: the result is not nullable
  //@ requires true;
  static String result(boolean bug) { return bug ? null : ""; }

  //> postcondition: cells(BUG)
  //@ requires true;
  static int[][] cells(boolean bug) { return bug ? new int[1][] : new int[1][0]; }

  //> passes: allowed()
  //@ ensures \result[0] == null;
  static /*@ nullable @*/ String[] allowed() { return new String[1]; }

  //> invariant: rename(new Nulls(), BUG ? null : "")
  //@ requires insisted != null;
  void rename(@Nullable String name) { this.name = name; }
}
