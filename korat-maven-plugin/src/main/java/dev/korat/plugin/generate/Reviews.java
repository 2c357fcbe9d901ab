package dev.korat.plugin.generate;

import dev.korat.engine.model.Job;
import dev.korat.engine.model.Mailbox;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import dev.korat.plugin.fork.Mistake;
import dev.korat.plugin.fork.Supervisor;
import dev.korat.plugin.fork.WorkerJvm;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.DecimalFormatSymbols;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Has a worker run the tests of finished results, and gives the results with what it has seen. */
final class Reviews {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  /**
   * A JVM as another machine might have it. Its locale has all that is odd in others: the Turkish
   * capital i, Arabic digits and separators, and the JDK's messages in German.
   */
  private static final List<String> ELSEWHERE =
      List.of(
          "-Duser.language=" + (Locale.getDefault().getLanguage().matches("tr|az") ? "de" : "tr"),
          "-Duser.country=TR",
          "-Duser.language.display=de",
          "-Duser.extensions=u-nu-"
              + (DecimalFormatSymbols.getInstance().getZeroDigit() == '0' ? "arab" : "latn"),
          "-Dfile.encoding="
              + (Charset.defaultCharset().equals(StandardCharsets.UTF_8) ? "ISO-8859-1" : "UTF-8"),
          "-Duser.timezone=Asia/Kathmandu",
          "-Duser.name=another",
          "-Dline.separator=" + (System.lineSeparator().equals("\n") ? "\r\n" : "\n"),
          "-XX:+UnlockExperimentalVMOptions",
          "-XX:hashCode=3",
          "-D" + Mailbox.OTHER_HASHES + "=true");

  private Reviews() {}

  static Map<Plan.Entry, TargetResult> of(
      Map<Plan.Entry, TargetResult> results, Job.Module module, List<String> jvmArgs, Path folder)
      throws GenerationFailure, IOException, InterruptedException {
    Map<Integer, TargetResult> searched = new HashMap<>();
    List<TargetSpec> tested = new ArrayList<>();
    results.forEach((entry, result) -> {
      if (result.untested() == null) {
        searched.put(entry.id(), result);
        tested.add(entry.spec());
      }
    });
    Supervisor workers = new Supervisor(WorkerJvm.of(jvmArgs, PATIENCE), folder);
    try {
      workers.run(new Job(module, tested, 1, searched));
    } catch (Mistake e) {
      throw GenerationFailure.inFinitization(e);
    }
    Map<Plan.Entry, TargetResult> reviewed = new LinkedHashMap<>(results);
    for (Map.Entry<Plan.Entry, TargetResult> each : reviewed.entrySet()) {
      if (searched.containsKey(each.getKey().id())) {
        each.setValue(each.getValue().with(workers.result(each.getKey().id()).evidence()));
      }
    }
    return reviewed;
  }

  /**
   * The results, with nothing to pin in a test that another locale, folder or hash would change.
   */
  static Map<Plan.Entry, TargetResult> confirmedElsewhere(
      Map<Plan.Entry, TargetResult> results, Job.Module module, List<String> jvmArgs, Path folder)
      throws GenerationFailure, IOException, InterruptedException {
    var confirmed = elsewhere(results, module, jvmArgs, folder);
    results.forEach((entry, here) ->
        confirmed.computeIfPresent(
            entry, (key, there) -> here.with(here.evidence().confirmedBy(there.evidence()))));
    return confirmed;
  }

  /** The results, with what their tests do under another locale, folder and hashes. */
  static Map<Plan.Entry, TargetResult> elsewhere(
      Map<Plan.Entry, TargetResult> results, Job.Module module, List<String> jvmArgs, Path folder)
      throws GenerationFailure, IOException, InterruptedException {
    Job.Module moved =
        new Job.Module(
            Files.createDirectories(folder).toString(),
            module.contracts(),
            module.classes(),
            module.libraries(),
            module.fields(),
            module.finitizations(),
            module.apis(),
            module.ways());
    return of(results, moved, Stream.concat(jvmArgs.stream(), ELSEWHERE.stream()).toList(), folder);
  }
}
