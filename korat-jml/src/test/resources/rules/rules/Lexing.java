package rules;

public class Lexing {
  //> postcondition: joined(1, BUG)
  //@ ensures \result
  // an ordinary comment
  //@   == n //  a remark
  //@formatter:off
  //@Override
  static int joined(int n, boolean bug) { return bug ? 0 : n; }

  //> postcondition: marks(BUG)
  /*@@@ ensures "*;//".length() == 4 && '\'' != '"'
    @@@   && \result @@@*/
  static /*@ spec_pure @*/ boolean marks(boolean bug) { return !bug; }

  //> postcondition: keys(BUG)
  //+RAC@ ensures \result;
  //-RAC@ ensures false;
  //+ESC@ ensures false;
  //-ESC@ ensures true;
  // @ ensures false; //> warning: remove the space
  static boolean keys(boolean bug) { return !bug; }

  //> postcondition: text("*/ \\u0041 $L \" \u00e9\n", BUG)
  //> says: \u00e9\n"
  //@ ensures s.equals("*/ \\u0041 $L \" é\n") != bug;
  static void text(String s, boolean bug) {}

  //> postcondition: größe(BUG ? 0 : 1)
  //@ ensures größe > 0;
  static void größe(int größe) {}

  //@ whatever this is; //> warning: does not start with a JML keyword
  static /* @ nullable @ */ String notComments() { //> warning: remove the space
    return "//@ ensures false;" + '"' + "/*@";
  }

  //> postcondition: pasted(BUG)
  // The clause below has no-break spaces and a zero-width one.
  //@ ​ensures \result == 1;
  static int pasted(boolean bug) { return bug ? 0 : 1; }
}
