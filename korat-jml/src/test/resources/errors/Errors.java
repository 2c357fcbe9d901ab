public class Errors {
  int size;
  //@ invariant size == \old(size); //> error: needs the states before and after

  //@ ensure size > 0; //> error: Write ensures
  //@ requires size >; //> error: Expected an expression
  //@ requires sise > 0; //> error: Cannot find variable sise
  //@ requires size + 1; //> error: int cannot be converted to boolean
  //@ requires \result > 0; //> error: \result has a value only in an ensures clause
  //@ ensures \reslt > 0; //> error: Write \result
  //@ ensures size ==> true; //> error: for ! or ==>
  //@ ensures (\forall int i; 0 <= i < size; i); //> error: boolean
  //@ ensures name.lenght() > 0; //> error: Cannot find method lenght()
  //@ ensures size < 99999999999; //> error: too large
  //@ ensures size > 0 size < 9; //> error: Expected ';'
  //@ ensures other.secret > 0; //> error: Mark it spec_public
  //@ signals (String s) true; //> error: Throwable
  //@ assignable missing; //> error: Cannot find variable missing
  int many(String name, Other other) { return 0; }

  //@ ensures \result == 0; //> error: a method that returns a value
  void none() {}

  //@ requires size > 0; //> error: static context
  static void shared() {}

  //@ assert size > 0; //> error: belongs inside a method's body
  void outside() {}

  //@ model int twice(int n) { return n * two; } //> error: Cannot find variable two
  //@ model int count; represents count = "1"; //> error: String cannot be converted to int
  //@ model Missing thing; //> error: Cannot find class Missing

  //@ requires true; //> error: No method or constructor follows
  int field;

  /*@ requires true; {| ensures true; @*/ //> error: Expected '|}'
  void unclosed() {}
}

class Other {
  private int secret;
}
