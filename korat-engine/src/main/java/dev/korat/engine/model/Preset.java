package dev.korat.engine.model;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;

/**
 * Gives a part of the static state the value that a test's assertions rely on, whatever has run
 * before that test.
 *
 * @param owner the binary name of the class in which the path begins
 * @param path a static field, and after dots the fields of the objects that it leads to
 */
public record Preset(Kind kind, String owner, String path, List<Value> values)
    implements Serializable {

  /** What is done at the end of the path. */
  public enum Kind {
    /** The field gets the one value. */
    SET,
    /** The field gets a new object of the one class. */
    RENEW,
    /** The array or the JDK's object in the field gets the values as its contents. */
    FILL;

    /** The method of {@code dev.korat.support.Build.Statics} that does so. */
    public String method() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
