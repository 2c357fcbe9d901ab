package dev.korat.plugin.shard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import dev.korat.engine.model.Progress;
import dev.korat.engine.model.Shard;
import dev.korat.engine.model.Step;
import dev.korat.engine.model.Tally;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import dev.korat.engine.model.Violation;
import dev.korat.engine.model.Way;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShardsTest {
  private static final int PARTS = 40;

  @TempDir Path folder;

  @Test
  void sixteenShardsAddUpAndKeepTheSmallestExamples() throws Exception {
    for (int i = 1; i <= 16; i++) {
      store(shard(i, 16));
    }

    Progress merged = Shards.merge(folder).targets().get("T#f");

    assertThat(merged.isDone(Shard.ALL)).isTrue();
    assertThat(merged.finished()).hasSize(PARTS);
    assertThat(merged.tally().counts().inputs()).isEqualTo(160);
    assertThat(merged.tally().violations().get(0).count()).isEqualTo(16);
    assertThat(merged.tally().violations().get(0).smallest())
        .extracting(Violation.Counterexample::message)
        .containsExactly("of 16/16", "of 15/16", "of 14/16");
  }

  @Test
  void refusesMissingAndRepeatedShards() throws Exception {
    assertRefused("There is no result of a shard");
    store(shard(2, 3));
    assertRefused("These shards are missing: 1/3, 3/3.");
    shard(2, 3).write(folder.resolve("again/2-of-3.json"));
    assertRefused("Shard 2/3 is there twice");
  }

  @Test
  void refusesShardsOfAnotherCheck() throws Exception {
    store(shard(1, 2));
    Shard second = new Shard(2, 2);
    Progress done = progress(second, 7, second.partsOf(PARTS));

    store(
        ShardFile.empty("other", List.of(), Map.of("T#f", 3), Building.DEFAULT, second)
            .with("T#f", done));
    assertRefused("other classes");
    store(
        ShardFile.empty("code", List.of(), Map.of("T#f", 4), Building.DEFAULT, second)
            .with("T#f", done));
    assertRefused("other targets or scopes");
    store(
        ShardFile.empty("code", List.of("-Dx=1"), Map.of("T#f", 3), Building.DEFAULT, second)
            .with("T#f", done));
    assertRefused("other jvmArgs");
    Building byCalls = new Building(Map.of("T", Way.CALLS), Map.of(), List.of(), List.of());
    store(ShardFile.empty("code", List.of(), Map.of("T#f", 3), byCalls, second).with("T#f", done));
    assertRefused("another builtBy");
    Building allowed = new Building(Map.of(), Map.of(), List.of(), List.of("T#f"));
    store(ShardFile.empty("code", List.of(), Map.of("T#f", 3), allowed, second).with("T#f", done));
    assertRefused("another allowSideEffects");
    store(shard(2, 2).with("T#f", progress(second, 8, second.partsOf(PARTS))));
    assertRefused("in different ways");
    store(shard(2, 2).with("T#f", progress(second, 7, second.partsOf(PARTS).subList(0, 5))));
    assertRefused("has not finished T#f");
    store(shard(2, 2));
    store(shard(3, 3));
    assertRefused("another number of shards");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{\"formatVersion\":2} | has format 2",
        "{\"formatVersion\":1} | is damaged",
        "{\"formatVersion\":1, \"code | is damaged"
      })
  void refusesFilesThatItCannotRead(String text, String message) throws Exception {
    Files.writeString(folder.resolve("1-of-1.json"), text);
    assertRefused(message);
  }

  @Test
  void everyKindOfValueSurvivesTheFile() throws Exception {
    ShardFile written = shard(1, 1);
    store(written);
    assertThat(ShardFile.read(folder.resolve("1-of-1.json"))).isEqualTo(written);
  }

  @Test
  void readsAFileThatSaysNothingOfBuilding() throws Exception {
    ShardFile written = ShardFile.empty("code", List.of(), Map.of(), Building.DEFAULT, Shard.ALL);
    JsonObject json = StoredJson.GSON.toJsonTree(written).getAsJsonObject();
    json.getAsJsonObject("building").remove("sideEffects");
    assertThat(ShardFile.read(Files.writeString(folder.resolve("1-of-1.json"), json.toString())))
        .isEqualTo(written);
    json.remove("building");
    Path file = Files.writeString(folder.resolve("1-of-1.json"), json.toString());
    assertThat(ShardFile.read(file)).isEqualTo(written);
  }

  private void assertRefused(String message) {
    assertThatThrownBy(() -> Shards.merge(folder))
        .isInstanceOf(ShardException.class)
        .hasMessageContaining(message);
  }

  private void store(ShardFile file) throws IOException {
    file.write(folder.resolve(ShardFile.nameOf(file.shard())));
  }

  private static ShardFile shard(int number, int count) {
    Shard shard = new Shard(number, count);
    return ShardFile.empty(
            "code", List.of("-Xmx" + number + "g"), Map.of("T#f", 3), Building.DEFAULT, shard)
        .with("T#f", progress(shard, 7, shard.partsOf(PARTS)));
  }

  private static Progress progress(Shard shard, long split, List<Integer> finished) {
    var example = new Violation.Counterexample(everyKind(), "of " + shard, Violation.Replay.FAILS);
    var finding =
        new Tally.Finding(
            "postcondition",
            "ensures x",
            "T.java:1",
            1,
            List.of(new Tally.Ranked(Long.MAX_VALUE - shard.number(), example)));
    var tally =
        new Tally(
            new TargetResult.Counts(10, 0, 20, 0, 0, 0),
            List.of(10L),
            List.of(finding),
            0,
            null,
            false,
            false);
    return new Progress(split, PARTS, finished, tally, false, false, null, List.of(), 1.5);
  }

  private static TestCase everyKind() {
    List<Value> literals =
        Stream.<Serializable>of(
                "\ud800\n\u0085\"",
                '\0',
                true,
                (byte) -1,
                (short) 2,
                3,
                Long.MIN_VALUE,
                -0.0f,
                Double.NaN)
            .<Value>map(Value.Literal::new)
            .toList();
    return new TestCase(
        List.of(
            new Step.Allocate(0, "T"),
            new Step.NewArray(1, "[I", 1),
            new Step.SetField(0, "T", "cells", "[I", new Value.Result(1)),
            new Step.SetCell(1, 0, new Value.Literal(4)),
            new Step.KeepStatics("T"),
            new Step.SetStatic("T", "kind", "Ljava/lang/Class;", new Value.ClassLiteral("T")),
            new Step.Invoke(2, "T", "of", "()LT;", null, List.of(new Value.Null())),
            new Step.Invoke(3, "T", "copy", "()LT;", new Value.Constant("T", "ONE"), List.of())),
        literals);
  }
}
