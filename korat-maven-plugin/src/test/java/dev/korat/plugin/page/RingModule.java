package dev.korat.plugin.page;

import dev.korat.plugin.Workspace;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import java.io.IOException;
import java.nio.file.Path;

/** The module of {@code page/Ring.java}. */
final class RingModule {
  static final Settings SETTINGS = Workspace.settings(new Limits(null, 200, 2_000L));

  private RingModule() {}

  static Workspace in(Path folder) throws IOException {
    return new Workspace(folder).addAll(Path.of("src/test/resources/page"));
  }
}
