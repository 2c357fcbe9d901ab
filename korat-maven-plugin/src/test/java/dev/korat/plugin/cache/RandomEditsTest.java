package dev.korat.plugin.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.plugin.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RandomEditsTest {
  private static final int EDITS = 50;

  @TempDir Path folder;

  @Test
  void afterEachEditTheOutputIsThatOfACleanBuild() throws Exception {
    Random random = new Random(2002);
    List<String> parts = new ArrayList<>(Sample.VARIANTS.keySet());
    Map<String, String> chosen = new TreeMap<>();
    Workspace edited = new Workspace(folder.resolve("edited"));
    Sample.build(edited, chosen);
    for (int edit = 0; edit < EDITS; edit++) {
      if (edit % parts.size() == 0) {
        Collections.shuffle(parts, random);
      }
      String part = parts.get(edit % parts.size());
      List<String> others = new ArrayList<>(Sample.VARIANTS.get(part));
      others.remove(chosen.getOrDefault(part, others.get(0)));
      chosen.put(part, others.get(random.nextInt(others.size())));

      Workspace clean = new Workspace(folder.resolve("clean" + edit));
      var cleanBuild =
          new FutureTask<>(() -> {
            Sample.build(clean, chosen);
            return Sample.outputs(clean);
          });
      new Thread(cleanBuild).start();
      Sample.build(edited, chosen);

      assertThat(Sample.outputs(edited))
          .as("after edit %d, of %s: %s", edit, part, chosen)
          .isEqualTo(cleanBuild.get());
    }
    assertThat(edited.console()).contains("Searching 1 of");
  }
}
