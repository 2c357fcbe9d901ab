package dev.korat.plugin.generate;

import dev.korat.jml.api.Target;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A pattern such as {@code com.acme.*}, {@code Tree#remove} or {@code Tree#put(int, int)}. */
final class TargetPattern {
  private final String text;
  private final Pattern className;
  private final Pattern method;

  TargetPattern(String text) {
    this.text = text;
    String[] parts = text.replaceAll("\\s", "").split("#", 2);
    String member = parts.length == 1 ? "*" : parts[1];
    className = glob(parts[0].replace('$', '.'));
    method = glob(member.contains("(") ? member : member + "(*)");
  }

  boolean matches(Target target) {
    return matchesClass(target.className()) && matchesMember(target.signature());
  }

  boolean matchesClass(String binaryName) {
    String qualified = binaryName.replace('$', '.');
    String unqualified = qualified.substring(binaryName.lastIndexOf('.') + 1);
    return className.matcher(qualified).matches() || className.matcher(unqualified).matches();
  }

  boolean matchesMember(String signature) {
    return method.matcher(signature.replace(" ", "")).matches();
  }

  boolean namesMembers() {
    return text.contains("#");
  }

  /** Whether its class part has no wildcard. */
  boolean spellsOutClass() {
    return !text.split("#", 2)[0].contains("*");
  }

  @Override
  public String toString() {
    return text;
  }

  private static Pattern glob(String glob) {
    return Pattern.compile(
        Arrays.stream(glob.split("\\*", -1)).map(Pattern::quote).collect(Collectors.joining(".*")));
  }
}
