package dev.korat.plugin.export;

import dev.korat.plugin.emit.JavaSource;
import dev.korat.plugin.emit.SourceFolder;
import dev.korat.plugin.emit.Subject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Turns a draft into signed files, under names that no generated class can have. */
final class Renaming {
  private static final String SUPPORT = "dev.korat.support";

  private final Map<String, String> sources;
  private final Sharing sharing;
  private final int support;

  /** Takes the generated contracts and support code, by relative path. */
  Renaming(Map<String, String> sources, Sharing sharing) {
    this.sources = sources;
    this.sharing = sharing;
    this.support = sharing.support(this::support);
  }

  /** The tests, and all that they may need. */
  List<TestFile> files(Draft draft) {
    List<TestFile> files = new ArrayList<>(support(support));
    draft.parts().forEach(part -> add(part, files));
    return files;
  }

  private void add(Draft.Part part, List<TestFile> files) {
    Subject subject = part.subject();
    String text =
        Objects.requireNonNull(sources.get(new JavaSource(subject.contractClass(), "").path()));
    JavaSource contract = new JavaSource(subject.contractClass(), text);
    Map<String, String> fields =
        Map.of(
            Header.CONTRACT,
            SourceFolder.ascii(subject.className()),
            Header.DIGEST,
            JavaText.contractDigest(text));
    Map<String, String> names = new HashMap<>(Map.of(SUPPORT, supportPackage(support)));
    String stem = subject.stem() + "_KoratContract";
    TestFile chosen = sharing.contract(n -> renamed(contract, stem + number(n), fields));
    files.add(chosen);
    names.put(contract.simpleName(), simpleName(chosen));
    JavaSource inputs = part.suite().inputs().orElse(null);
    if (inputs != null) {
      chosen = sharing.inputs(n -> renamed(inputs, inputs.simpleName() + number(n), Map.of()));
      files.add(chosen);
      names.put(inputs.simpleName(), simpleName(chosen));
    }
    for (Draft.Tests tests : part.tests()) {
      JavaSource source = tests.source();
      files.add(
          TestFile.signed(source.path(), tests.fields(), JavaText.rename(source.text(), names)));
    }
  }

  private TestFile renamed(JavaSource source, String name, Map<String, String> fields) {
    String folder = source.path().substring(0, source.path().lastIndexOf('/') + 1);
    Map<String, String> names = Map.of(SUPPORT, supportPackage(support), source.simpleName(), name);
    return TestFile.signed(folder + name + ".java", fields, JavaText.rename(source.text(), names));
  }

  private List<TestFile> support(int version) {
    String from = SUPPORT.replace('.', '/') + "/";
    String to = supportPackage(version).replace('.', '/') + "/";
    Map<String, String> names = Map.of(SUPPORT, supportPackage(version));
    return sources.entrySet().stream()
        .filter(source -> source.getKey().startsWith(from))
        .map(source ->
            TestFile.signed(
                source.getKey().replace(from, to),
                Map.of(),
                JavaText.rename(source.getValue(), names)))
        .toList();
  }

  private static String simpleName(TestFile file) {
    return file.className().substring(file.folder().length());
  }

  private static String supportPackage(int version) {
    return "dev.korat.exported" + number(version);
  }

  private static String number(int version) {
    return version == 1 ? "" : String.valueOf(version);
  }
}
