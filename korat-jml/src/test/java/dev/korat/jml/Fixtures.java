package dev.korat.jml;

import dev.korat.jml.api.Position;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder of sources among the test resources, and the expectations in their comments. */
record Fixtures(SortedMap<String, String> files) {
  /** A comment of the form {@code //> word: text}. */
  record Expectation(String file, int line, String word, String text) {
    boolean isAt(Position position) {
      return position.file().endsWith(file) && position.line() == line;
    }

    @Override
    public String toString() {
      return file + ":" + line + " " + word + ": " + text;
    }
  }

  private static final Pattern COMMENT = Pattern.compile("//> (\\w+): (.*?)\\s*(?=//>|$)");

  static Fixtures read(String folder) throws IOException, URISyntaxException {
    Path root = Path.of(Fixtures.class.getResource("/" + folder).toURI());
    SortedMap<String, String> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(root)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(root.relativize(file).toString().replace('\\', '/'), Files.readString(file));
      }
    }
    return new Fixtures(files);
  }

  Workspace copyTo(Path folder) throws IOException {
    Workspace workspace = new Workspace(folder);
    for (Map.Entry<String, String> file : files.entrySet()) {
      workspace.write(file.getKey(), file.getValue());
    }
    expectations().stream()
        .filter(expectation -> expectation.word().equals("unspecified"))
        .forEach(expectation -> workspace.name(expectation.text().split(" ")));
    return workspace.compile();
  }

  List<Expectation> expectations() {
    List<Expectation> expectations = new ArrayList<>();
    files.forEach((file, text) -> {
      List<String> lines = text.lines().toList();
      for (int i = 0; i < lines.size(); i++) {
        for (Matcher comment = COMMENT.matcher(lines.get(i)); comment.find(); ) {
          expectations.add(new Expectation(file, i + 1, comment.group(1), comment.group(2)));
        }
      }
    });
    return expectations;
  }
}
