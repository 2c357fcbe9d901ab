package dev.korat.plugin.maven;

import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.generate.GenerationFailure;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.maven.artifact.versioning.ComparableVersion;

/**
 * Which JUnit Surefire will run, by the rules with which it picks its provider.
 *
 * @param dependencies the versions of the project's test dependencies, by {@code group:artifact}
 * @param pluginDependencies the artifact ids among Surefire's own dependencies in the POM
 */
record Providers(
    String surefireVersion, Map<String, String> dependencies, Set<String> pluginDependencies) {
  static final String JUPITER_API = "org.junit.jupiter:junit-jupiter-api";
  private static final String PLATFORM_PROVIDER = "surefire-junit-platform";

  private static final String ADD_JUPITER =
      """
      <dependency>
        <groupId>org.junit.jupiter</groupId>
        <artifactId>junit-jupiter</artifactId>
        <version>6.1.3</version>
        <scope>test</scope>
      </dependency>\
      """;

  private static final String NEWER_SUREFIRE =
      """
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.7.0</version>
      </plugin>\
      """;

  Framework framework() throws GenerationFailure {
    if (dependencies.containsKey(JUPITER_API)) {
      requireJupiterRuns();
      return Framework.JUPITER;
    }
    if (!isOlder(dependencies.getOrDefault("junit:junit", "0"), "4.0")) {
      requireJUnit4Runs();
      return Framework.JUNIT_4;
    }
    throw new GenerationFailure(
        "The generated tests need JUnit. Add this to <dependencies>:\n"
            + ADD_JUPITER
            + (isOlder(surefireVersion, "3.0.0")
                ? "\nand this to <build><plugins>:\n" + NEWER_SUREFIRE
                : ""));
  }

  private void requireJupiterRuns() throws GenerationFailure {
    boolean noProvider =
        isOlder(surefireVersion, "2.22.0")
            && !pluginDependencies.contains("junit-platform-surefire-provider");
    boolean noEngine = !completesPlatform() && !has("org.junit.jupiter", "junit-jupiter-engine");
    if (noProvider || noEngine || hasStaleLauncher()) {
      throw tooOld("JUnit Jupiter");
    }
    if (!chosenProviders().isEmpty() && !chosenProviders().contains(PLATFORM_PROVIDER)) {
      throw wrongProvider("JUnit Jupiter");
    }
  }

  private void requireJUnit4Runs() throws GenerationFailure {
    Set<String> chosen = chosenProviders();
    if (chosen.stream().anyMatch(provider -> provider.startsWith("surefire-junit4"))) {
      return;
    }
    boolean onPlatform =
        chosen.contains(PLATFORM_PROVIDER)
            || (!isOlder(surefireVersion, "2.22.0")
                && (has("org.junit.platform", "junit-platform-commons")
                    || pluginDependencies.stream().anyMatch(id -> id.matches("junit-.*-engine"))));
    if (!chosen.isEmpty() && !chosen.contains(PLATFORM_PROVIDER)) {
      throw wrongProvider("JUnit 4");
    }
    if (onPlatform && hasStaleLauncher()) {
      throw tooOld("JUnit 4");
    }
    // From 3.6, Surefire runs everything on the JUnit Platform and adds the engines itself.
    if (!isOlder(surefireVersion, "3.6.0")) {
      return;
    }
    if (onPlatform
        ? !has("org.junit.vintage", "junit-vintage-engine")
        : has("org.testng", "testng")) {
      throw new GenerationFailure(
          onPlatform
              ? "Surefire would run only JUnit Platform tests, and not the generated JUnit 4 tests."
                  + " Add this to <dependencies>:\n"
                  + ADD_JUPITER
              : "Surefire would run only TestNG tests, and not the generated JUnit 4 tests. Give"
                  + " maven-surefire-plugin the dependencies surefire-junit47 and surefire-testng,"
                  + " of the group org.apache.maven.surefire.");
    }
  }

  /** Whether Surefire adds the engine and the launcher that fit the project's JUnit. */
  private boolean completesPlatform() {
    return !isOlder(surefireVersion, "3.0.0-M4");
  }

  /** The launcher that an old Surefire brings finds no tests on a platform from 1.12. */
  private boolean hasStaleLauncher() {
    String platform = dependencies.getOrDefault("org.junit.platform:junit-platform-commons", "0");
    return !completesPlatform()
        && !isOlder(platform, "1.12.0")
        && !has("org.junit.platform", "junit-platform-launcher");
  }

  private GenerationFailure tooOld(String framework) {
    return new GenerationFailure(
        "Surefire %s would not run the generated %s tests. Add this to <build><plugins>:\n%s"
            .formatted(surefireVersion, framework, NEWER_SUREFIRE));
  }

  private GenerationFailure wrongProvider(String framework) {
    return new GenerationFailure(
        ("Surefire is tied to %s, which would not run the generated %s tests. Remove that from the"
                + " <dependencies> of maven-surefire-plugin, or add a provider for %2$s beside it.")
            .formatted(String.join(" and ", chosenProviders()), framework));
  }

  private Set<String> chosenProviders() {
    return pluginDependencies.stream()
        .filter(id -> id.matches("surefire-(junit.*|testng)"))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private boolean has(String group, String artifact) {
    return dependencies.containsKey(group + ":" + artifact)
        || pluginDependencies.contains(artifact);
  }

  private static boolean isOlder(String version, String than) {
    return new ComparableVersion(version).compareTo(new ComparableVersion(than)) < 0;
  }
}
