package mixed;

/** A wide record. */
public record Booking(
    String guest, int day, int nights, int adults, int children, boolean breakfast, boolean parking,
    boolean paid, Room room, char wing, long cents, short floor) {
  public enum Room { SINGLE, DOUBLE, SUITE }

  public Booking {
    if (day < 0 || nights < 0 || adults < 0 || children < 0 || cents < 0) {
      throw new IllegalArgumentException();
    }
  }

  //@ ensures \result == adults + children;
  public long people() { return (long) adults + children; }

  //@ ensures \result == day + nights;
  public /*@ pure @*/ long departure() { return (long) day + nights; }

  //@ ensures \result <==> day <= other && other < departure();
  public boolean covers(int other) { return day <= other && other - day < nights; }

  //@ ensures paid ==> \result == 0;
  public long due() { return paid ? 0 : cents; }

  //@ ensures 0 <= \result <= 2;
  public int extras() { return (breakfast ? 1 : 0) + (parking ? 1 : 0); }

  //@ ensures \result.startsWith(guest);
  public String label() { return guest + " " + wing + floor; }

  //@ ensures \result ==> adults <= 4;
  public boolean fits() { return adults <= (room == Room.SINGLE ? 1 : room == Room.DOUBLE ? 2 : 4); }

  //@ ensures \result.paid() && \result.cents() == cents;
  public Booking pay() { return new Booking(guest, day, nights, adults, children, breakfast, parking, true, room, wing, cents, floor); }

  //@ requires nights > 0;
  //@ ensures 0 <= \result <= cents;
  public long rate() { return cents / nights; }

  //@ ensures \result <==> floor >= 3 || room == Room.SUITE;
  public boolean hasView() { return floor > 2 || room == Room.SUITE; }
}
