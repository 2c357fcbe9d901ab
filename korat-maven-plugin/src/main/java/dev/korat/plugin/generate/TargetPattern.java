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
    String qualified = target.className().replace('$', '.');
    String unqualified = qualified.substring(target.className().lastIndexOf('.') + 1);
    return (className.matcher(qualified).matches() || className.matcher(unqualified).matches())
        && method.matcher(target.signature().replace(" ", "")).matches();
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
