package dev.korat.plugin.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.junit.jupiter.api.Test;

class M2eMetadataTest {
  @Test
  void tellsTheIdeToIgnoreEveryGoalThatDoesWork() throws Exception {
    List<String> goals =
        Stream.of(read("maven/plugin.xml").getChild("mojos").getChildren())
            .map(mojo -> mojo.getChild("goal").getValue())
            .filter(goal -> !goal.equals("help"))
            .toList();
    Xpp3Dom mapping =
        read("m2e/lifecycle-mapping-metadata.xml").getChild("pluginExecutions").getChild(0);

    assertThat(mapping.getChild("pluginExecutionFilter").getChild("goals").getChildren())
        .extracting(Xpp3Dom::getValue)
        .containsExactlyInAnyOrderElementsOf(goals);
    assertThat(mapping.getChild("action").getChild("ignore")).isNotNull();
  }

  private static Xpp3Dom read(String name) throws Exception {
    try (InputStream in = KoratMojo.class.getResourceAsStream("/META-INF/" + name)) {
      return Xpp3DomBuilder.build(in, "UTF-8");
    }
  }
}
