package dev.korat.jml;

import dev.korat.jml.api.Contracts;
import dev.korat.jml.api.JmlException;
import dev.korat.jml.api.ModuleSources;
import dev.korat.jml.api.Problem;
import dev.korat.jml.check.Attribution;
import dev.korat.jml.check.Javac;
import dev.korat.jml.check.Program;
import dev.korat.jml.scan.SourceFinder;
import dev.korat.jml.syntax.FileParser;
import dev.korat.jml.syntax.FileSpec;
import dev.korat.jml.syntax.Findings;
import dev.korat.jml.translate.ModuleTranslator;
import dev.korat.jml.translate.ModuleTranslator.Translation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/** Translates the JML of a module into Java, and compiles that Java. */
public final class ContractCompiler {
  private ContractCompiler() {}

  /** The module's contracts. Without targets, they have no sources. */
  public static Contracts translate(ModuleSources module) throws JmlException, IOException {
    Findings findings = new Findings();
    List<Problem> warnings = new ArrayList<>();
    List<FileSpec> files =
        SourceFinder.find(module, warnings).stream()
            .flatMap(found -> FileParser.parse(found, findings).stream())
            .toList();
    warnings.forEach(findings::warn);
    Translation translation =
        files.isEmpty()
            ? new Translation(new TreeMap<>(), List.of(), List.of())
            : translate(files, module, findings);
    failOnErrors(findings);
    SortedMap<String, String> sources = translation.sources();
    if (!translation.targets().isEmpty()) {
      sources.putAll(SupportSources.read());
    }
    return new Contracts(
        Collections.unmodifiableSortedMap(sources),
        List.copyOf(translation.targets()),
        translation.fields(),
        findings.unchecked(),
        findings.warnings());
  }

  private static Translation translate(
      List<FileSpec> files, ModuleSources module, Findings findings)
      throws JmlException, IOException {
    List<Path> classpath = new ArrayList<>(module.classpath());
    classpath.add(Javac.ownLocation());
    try (Javac javac = new Javac(classpath, options(module.preview()))) {
      Program program = Attribution.attribute(files, javac, findings);
      failOnErrors(findings);
      return new ModuleTranslator(program, module, findings).translate();
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** What javac needs to read classes that use preview features. */
  public static List<String> options(boolean preview) {
    return preview
        ? List.of("--enable-preview", "-source", String.valueOf(Runtime.version().feature()))
        : List.of();
  }

  private static void failOnErrors(Findings findings) throws JmlException {
    if (!findings.errors().isEmpty()) {
      throw new JmlException(findings.errors());
    }
  }

  /** Compiles the contract and support classes into a folder, against the module's class path. */
  public static void compile(
      Contracts contracts, List<Path> classpath, boolean preview, Path outputFolder)
      throws IOException {
    if (contracts.sources().isEmpty()) {
      return;
    }
    List<JavaFileObject> sources = new ArrayList<>();
    for (Map.Entry<String, String> source : contracts.sources().entrySet()) {
      if (!SupportSources.has(source.getKey())) {
        sources.add(Javac.source(source.getKey(), source.getValue()));
      }
    }
    SupportSources.copyClassesTo(outputFolder);
    List<Path> path = Stream.concat(Stream.of(outputFolder), classpath.stream()).toList();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (Javac javac = new Javac(path, options(preview))) {
      javac.writeTo(outputFolder);
      if (!javac.task(sources, diagnostics, "-g", "-XDstringConcat=inline").call()) {
        diagnostics.getDiagnostics().forEach(Javac::refuseNewClassFile);
        throw new IOException(
            diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(Object::toString)
                .collect(
                    Collectors.joining(
                        "\n",
                        "The generated contracts do not compile. Compile the module again; if that does not help, report this as a fault in Korat.\n",
                        "")));
      }
    }
  }
}
