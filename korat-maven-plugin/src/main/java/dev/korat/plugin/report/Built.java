package dev.korat.plugin.report;

import com.google.gson.annotations.SerializedName;
import dev.korat.engine.model.Origins;
import dev.korat.engine.model.Way;

/**
 * How the objects of a class were built for a target.
 *
 * @param reason may be empty
 */
public record Built(@SerializedName("class") String className, By by, String reason) {

  /** The way, in the words of the setting {@code builtBy}. */
  public enum By {
    @SerializedName("fields")
    FIELDS,
    @SerializedName("calls")
    CALLS
  }

  static Built of(Origins.Built built) {
    return new Built(
        built.className(), built.way() == Way.CALLS ? By.CALLS : By.FIELDS, built.reason());
  }

  /** Such as "by calls: no invariant or precondition reads Stack.top". */
  public String how() {
    return (by == By.CALLS ? "by calls" : "field by field")
        + (reason.isEmpty() ? "" : ": " + reason);
  }
}
