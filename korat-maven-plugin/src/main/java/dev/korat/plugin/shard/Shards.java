package dev.korat.plugin.shard;

import dev.korat.engine.model.Progress;
import dev.korat.engine.model.Shard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Joins the results of all the shards of one check. */
public final class Shards {
  private static final String NAME = "\\d+-of-\\d+.*\\.json";

  private Shards() {}

  /** What one run would have found, from the shards that are anywhere below a folder. */
  public static ShardFile merge(Path folder) throws IOException, ShardException {
    Map<Path, ShardFile> files = read(folder);
    requireOneOfEach(files);
    ShardFile first = files.values().iterator().next();
    ShardFile merged =
        ShardFile.empty(first.code(), first.jvmArgs(), first.scopes(), first.building(), Shard.ALL);
    for (String target : first.scopes().keySet()) {
      List<Progress> shares = new ArrayList<>();
      for (Map.Entry<Path, ShardFile> file : files.entrySet()) {
        Progress share = file.getValue().targets().get(target);
        if (share == null || !share.isDone(file.getValue().shard())) {
          throw new ShardException(file.getKey() + " has not finished " + target + ".");
        }
        shares.add(share);
      }
      if (shares.stream()
              .filter(share -> share.untested() == null)
              .map(Progress::split)
              .distinct()
              .count()
          > 1) {
        throw new ShardException(
            "The shards divided the search of "
                + target
                + " in different ways, so its invariants or"
                + " preconditions do not run the same way each time. Check it without shards.");
      }
      merged = merged.with(target, Progress.sum(shares));
    }
    return merged;
  }

  private static Map<Path, ShardFile> read(Path folder) throws IOException, ShardException {
    Map<Path, ShardFile> files = new TreeMap<>();
    if (Files.isDirectory(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path file :
            paths
                .filter(path -> String.valueOf(path.getFileName()).matches(NAME))
                .filter(Files::isRegularFile)
                .toList()) {
          files.put(file, ShardFile.read(file));
        }
      }
    }
    if (files.isEmpty()) {
      throw new ShardException(
          "There is no result of a shard, such as 3-of-16.json, in " + folder + ".");
    }
    return files;
  }

  private static void requireOneOfEach(Map<Path, ShardFile> files) throws ShardException {
    Map.Entry<Path, ShardFile> first = files.entrySet().iterator().next();
    int count = first.getValue().shard().count();
    Map<Integer, Path> seen = new HashMap<>();
    for (Map.Entry<Path, ShardFile> file : files.entrySet()) {
      Shard shard = file.getValue().shard();
      Optional<String> difference =
          shard.count() == count
              ? first.getValue().difference(file.getValue())
              : Optional.of("another number of shards");
      if (difference.isPresent()) {
        throw new ShardException(
            "%s does not match %s: it was run with %s."
                .formatted(file.getKey(), first.getKey(), difference.get()));
      }
      Path twin = seen.put(shard.number(), file.getKey());
      if (twin != null) {
        throw new ShardException(
            "Shard %s is there twice: %s and %s.".formatted(shard, twin, file.getKey()));
      }
    }
    String missing =
        IntStream.rangeClosed(1, count)
            .filter(number -> !seen.containsKey(number))
            .mapToObj(number -> new Shard(number, count).toString())
            .collect(Collectors.joining(", "));
    if (!missing.isEmpty()) {
      throw new ShardException("These shards are missing: " + missing + ".");
    }
  }
}
