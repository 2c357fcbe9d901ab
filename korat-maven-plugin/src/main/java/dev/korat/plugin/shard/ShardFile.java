package dev.korat.plugin.shard;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.korat.engine.model.Progress;
import dev.korat.engine.model.Shard;
import dev.korat.plugin.report.Console;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What one shard of a check has found, all of it or so far.
 *
 * @param code the {@link CodeDigest} of all that ran
 * @param jvmArgs the worker's options, less those that only size its heap
 * @param scopes the scope of each target that is to be checked, by its class, name and descriptor
 * @param targets the targets that have been started, by the same keys
 */
public record ShardFile(
    int formatVersion,
    String code,
    List<String> jvmArgs,
    Map<String, Integer> scopes,
    Building building,
    Shard shard,
    Map<String, Progress> targets) {
  private static final int FORMAT_VERSION = 1;

  public ShardFile {
    // A file need not say so if it is the default.
    building = Objects.requireNonNullElse(building, Building.DEFAULT);
  }

  public static ShardFile empty(
      String code,
      List<String> jvmArgs,
      Map<String, Integer> scopes,
      Building building,
      Shard shard) {
    List<String> options = jvmArgs.stream().filter(option -> !option.matches("-Xm[xs].*")).toList();
    return new ShardFile(FORMAT_VERSION, code, options, scopes, building, shard, Map.of());
  }

  public ShardFile with(String target, Progress progress) {
    Map<String, Progress> all = new TreeMap<>(targets);
    all.put(target, progress);
    return new ShardFile(formatVersion, code, jvmArgs, scopes, building, shard, all);
  }

  /** What keeps the two from being about the same search, if anything does. */
  public Optional<String> difference(ShardFile other) {
    if (!code.equals(other.code)) {
      return Optional.of(
          "other classes, contracts or libraries, or another version of Korat or Java");
    }
    if (!scopes.equals(other.scopes)) {
      return Optional.of("other targets or scopes");
    }
    if (!building.sideEffects().equals(other.building.sideEffects())) {
      return Optional.of("another allowSideEffects");
    }
    if (!building.equals(other.building)) {
      return Optional.of("another builtBy, or other methods excluded from sequences of calls");
    }
    return jvmArgs.equals(other.jvmArgs) ? Optional.empty() : Optional.of("other jvmArgs");
  }

  /** Such as {@code 3-of-16.json}. */
  public static String nameOf(Shard shard) {
    return shard.number() + "-of-" + shard.count() + ".json";
  }

  /** The file appears whole or not at all. */
  public void write(Path file) throws IOException {
    Path partial = file.resolveSibling(file.getFileName() + ".part");
    Files.createDirectories(Objects.requireNonNull(file.getParent()));
    Files.writeString(partial, Console.printable(StoredJson.GSON.toJson(this)) + "\n");
    Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
  }

  public static ShardFile read(Path file) throws IOException, ShardException {
    String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    try {
      JsonObject json = JsonParser.parseString(text).getAsJsonObject();
      int version = json.get("formatVersion").getAsInt();
      if (version != FORMAT_VERSION) {
        throw new ShardException(
            "%s has format %d, and this version of Korat reads format %d."
                .formatted(file, version, FORMAT_VERSION));
      }
      ShardFile read = StoredJson.GSON.fromJson(json, ShardFile.class);
      // Gson leaves a missing member null. That must show here, and not when it is used.
      List.of(read.code, read.jvmArgs, read.scopes, read.shard).forEach(Objects::requireNonNull);
      List.of(read.building.ways(), read.building.barred(), read.building.unspecified())
          .forEach(Objects::requireNonNull);
      read.targets.values().forEach(progress -> progress.tally().plus(progress.tally()));
      return read;
    } catch (RuntimeException e) {
      throw new ShardException(file + " is damaged, or is not the result of a shard.");
    }
  }
}
