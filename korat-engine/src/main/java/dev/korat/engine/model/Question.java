package dev.korat.engine.model;

import java.io.Serializable;

/**
 * Something that a search has learnt from the user's code. Its result stands for as long as each of
 * its questions has the same answer.
 *
 * @param owner the internal name of a class, or the name of a resource
 * @param member a field's name, or a method's name and descriptor; else empty
 */
public record Question(Kind kind, String owner, String member) implements Serializable {

  /** What was asked. */
  public enum Kind {
    /** Whether the class is there, and what it declares. */
    CLASS,
    /** The code of a method that was run or analysed. */
    METHOD,
    /** How its class uses a field. */
    FIELD,
    /** Which classes of the module extend or implement the class. */
    SUBTYPES,
    /** What other classes of its package do with the members of the class. */
    OUTSIDERS,
    /** The {@link Api} of the class. */
    API,
    /** The content of a resource. */
    RESOURCE
  }

  public static Question on(Kind kind, String owner) {
    return new Question(kind, owner, "");
  }
}
