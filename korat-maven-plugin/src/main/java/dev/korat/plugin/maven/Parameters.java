package dev.korat.plugin.maven;

import dev.korat.engine.model.Shard;
import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.Settings;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.codehaus.plexus.util.cli.CommandLineUtils;
import org.jspecify.annotations.Nullable;

/** Reads the parameters that Maven hands over as text. */
final class Parameters {
  private static final Pattern COMMA_OUTSIDE_PARENTHESES = Pattern.compile(",(?![^(]*\\))");
  private static final Pattern SHARD = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

  private Parameters() {}

  /** Maven splits a property at every comma, even the one in {@code put(int,int)}. */
  static List<String> patterns(@Nullable List<@Nullable String> pieces) {
    if (pieces == null) {
      return List.of();
    }
    String joined = pieces.stream().filter(Objects::nonNull).collect(Collectors.joining(","));
    return COMMA_OUTSIDE_PARENTHESES
        .splitAsStream(joined)
        .map(String::strip)
        .filter(pattern -> !pattern.isEmpty())
        .toList();
  }

  static List<String> jvmArgs(@Nullable String line) throws GenerationFailure {
    try {
      return List.of(
          CommandLineUtils.translateCommandline(line == null ? "" : line.replaceAll("\\s", " ")));
    } catch (Exception e) {
      throw new GenerationFailure("jvmArgs cannot be read: " + e.getMessage());
    }
  }

  static int threads(@Nullable Integer given) {
    return given == null ? Settings.defaults().threads() : given;
  }

  static @Nullable Shard shard(@Nullable String text) throws GenerationFailure {
    if (text == null) {
      return null;
    }
    Matcher numbers = SHARD.matcher(text.strip());
    if (numbers.matches()) {
      Shard shard =
          new Shard(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
      if (shard.number() >= 1 && shard.number() <= shard.count()) {
        return shard;
      }
    }
    throw new GenerationFailure(
        "shard is '"
            + text
            + "'; it must be like 3/16, with shards numbered from 1 to their count.");
  }
}
