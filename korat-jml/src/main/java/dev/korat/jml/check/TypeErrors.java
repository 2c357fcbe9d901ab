package dev.korat.jml.check;

import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Position;
import dev.korat.jml.api.Problem;
import dev.korat.jml.check.ProbeSource.Region;
import dev.korat.jml.syntax.FileSpec;
import dev.korat.jml.syntax.Findings;
import dev.korat.support.Seq;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Turns what javac says about a probe into an error in the user's JML, or a reason not to run it.
 */
final class TypeErrors {
  /** Rules of Java that do not bind JML. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "compiler\\.err\\.(cant\\.ref\\.non\\.effectively\\.final.*|unreported\\.exception.*|override\\..*)");

  /** The model types of JML's libraries, and the model members that they give the JDK's classes. */
  private static final Pattern LIBRARY =
      Pattern.compile(
          "JML[A-Z]\\w*|seq|set|map|array|string|intset|intmap|datagroup|real|range|locset"
              + "|\\.?(objectState|theString|theCollection|elementType|containsNull)"
              + "|\\.(owner|seq|values|content|chars|charArray|outputText|eol|isOpen|gcd|identical|parseable"
              + "|equalArrays|is(Positive|Negative)Zero|isFinite(Odd|Even)|close|MAX_UNSIGNED_INT)");

  private final Set<String> modelTypes;
  private final Findings findings;
  private final IdentityHashMap<Region, String> obstacles = new IdentityHashMap<>();
  private final IdentityHashMap<Region, List<Problem>> errors = new IdentityHashMap<>();

  TypeErrors(List<FileSpec> files, Findings findings) {
    this.modelTypes =
        files.stream().flatMap(file -> file.modelTypes().stream()).collect(Collectors.toSet());
    this.findings = findings;
  }

  /** Errors outside the JML come from the blanked bodies, and are dropped. */
  void add(ProbeSource source, Diagnostic<?> diagnostic) {
    int at = (int) diagnostic.getPosition();
    Region region = source.regionAt(at);
    String code = String.valueOf(diagnostic.getCode());
    boolean shadows =
        region != null && at >= region.body() && code.equals("compiler.err.already.defined");
    if (region == null || shadows || HARMLESS.matcher(code).matches()) {
      return;
    }
    String name = nameAt(source.draft().text(), at);
    boolean unknown =
        code.startsWith("compiler.err.cant.resolve") || code.equals("compiler.err.doesnt.exist");
    String message = diagnostic.getMessage(Locale.ROOT);
    if (unknown && modelTypes.contains(name.replace(".", ""))) {
      obstacles.putIfAbsent(region, "it uses the model type " + name.replace(".", ""));
      return;
    }
    if (unknown && (LIBRARY.matcher(name).matches() || message.contains("org.jmlspecs"))) {
      obstacles.putIfAbsent(
          region,
          name.equals(Lowering.OPAQUE)
              ? Attribution.OPAQUE_VALUE
              : name.replace(".", "") + " belongs to JML's model library, which is not run");
      return;
    }
    List<Draft.Origin> origins = source.draft().origins(at, region.end());
    Position position =
        origins.isEmpty() ? region.typed().position() : origins.get(0).first().position();
    errors
        .computeIfAbsent(region, r -> new ArrayList<>())
        .add(
            new Problem(new Clause(region.typed().text(), position), explain(code, message, name)));
  }

  /** Reports a region's errors, unless they follow from something that cannot be run. */
  @Nullable String settle(Region region) {
    String obstacle = obstacles.get(region);
    List<Problem> found = errors.getOrDefault(region, List.of());
    if (obstacle == null && !found.isEmpty()) {
      found.forEach(findings::error);
      return found.get(0).message();
    }
    return obstacle;
  }

  private static String nameAt(String text, int at) {
    Matcher name =
        Pattern.compile("(\\.?)\\s*(\\p{javaJavaIdentifierPart}*)")
            .matcher(text)
            .region(at, text.length());
    return name.lookingAt() ? name.group(1) + name.group(2) : "";
  }

  private static String explain(String code, String message, String name) {
    if (code.startsWith("compiler.err.cant.resolve")) {
      String symbol =
          message
              .lines()
              .map(String::strip)
              .filter(line -> line.startsWith("symbol:"))
              .findFirst()
              .map(line -> line.substring("symbol:".length()).strip())
              .orElse(name.replace(".", ""));
      return "Cannot find " + symbol + ". Check the spelling, and that it is declared or imported.";
    }
    if (message.lines().findFirst().orElse("").contains(Lowering.MARKERS + ".Big")) {
      return "\\bigint cannot stand here. Use a Java type.";
    }
    String plain =
        message
            .lines()
            .findFirst()
            .orElse(code)
            .replace("for unary operator '!'", "for ! or ==>")
            .replaceAll(
                "(method|for) (same|fold|iff|forall|exists|num_of|subtype|bigint|cells|elemtype|gcd)\\b.*",
                "$1 this JML operator and these types")
            .replaceAll(" in method \\$probe.*", "")
            .replace(Seq.class.getName(), "\\seq")
            .replace(Lowering.RESULT, "\\result");
    String remedy =
        code.equals("compiler.err.report.access") || code.contains("not.def.public")
            ? "Mark it spec_public."
            : "Correct the clause.";
    return Character.toUpperCase(plain.charAt(0)) + plain.substring(1) + ". " + remedy;
  }
}
