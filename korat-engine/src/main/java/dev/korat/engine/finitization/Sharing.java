package dev.korat.engine.finitization;

/** Which other slots may hold the same object. A slot makes claims on its object, as bits. */
public enum Sharing {
  ANY(0, 0),
  /** A caller passes it, so it is no object that a class keeps to itself. */
  ARGUMENT(0b001, 0b100),
  /** Its class fills it with objects of its own making, so no two such slots share one. */
  FRESH(0b010, 0b010),
  /** It is fresh, and its class never lets it out. */
  HIDDEN(0b110, 0b011);

  private final int claims;
  private final int conflicts;

  Sharing(int claims, int conflicts) {
    this.claims = claims;
    this.conflicts = conflicts;
  }

  public int claims() {
    return claims;
  }

  /** The claims of other slots that keep this one from an object. */
  public int conflicts() {
    return conflicts;
  }
}
