package dev.korat.plugin.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.generate.GenerationFailure;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProvidersTest {
  private static final Map<String, String> ARTIFACTS =
      Map.of(
          "api",
          "org.junit.jupiter:junit-jupiter-api:5.14.5",
          "launcher",
          "org.junit.platform:junit-platform-launcher:1.14.5",
          "oldPlatform",
          "org.junit.platform:junit-platform-commons:1.11.4",
          "engine",
          "org.junit.jupiter:junit-jupiter-engine:5.14.5",
          "platform",
          "org.junit.platform:junit-platform-commons:1.14.5",
          "vintage",
          "org.junit.vintage:junit-vintage-engine:5.14.5",
          "junit4",
          "junit:junit:4.13.2",
          "junit3",
          "junit:junit:3.8.2",
          "testng",
          "org.testng:testng:7.10.2");

  @ParameterizedTest
  @CsvSource({
    "3.5.6, api, '', JUPITER",
    "2.22.2, api engine oldPlatform, '', JUPITER",
    "2.22.2, api engine platform launcher, '', JUPITER",
    "3.6.0, junit4 testng, '', JUNIT_4",
    "2.22.2, api, junit-jupiter-engine, JUPITER",
    "3.5.6, api junit4, '', JUPITER",
    "2.12.4, junit4, '', JUNIT_4",
    "3.5.6, junit4 platform vintage, '', JUNIT_4",
    "3.5.6, junit4 testng, surefire-junit47, JUNIT_4",
  })
  void picksAFrameworkThatRuns(String surefire, String dependencies, String own, Framework expected)
      throws GenerationFailure {
    assertThat(providers(surefire, dependencies, own).framework()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "3.5.6, '', '', <artifactId>junit-jupiter</artifactId>",
    "3.5.6, junit3, '', <artifactId>junit-jupiter</artifactId>",
    "2.12.4, '', '', <artifactId>maven-surefire-plugin</artifactId>",
    "2.12.4, api engine, '', Surefire 2.12.4 would not run",
    "2.22.2, api, '', Surefire 2.22.2 would not run",
    "2.22.2, api engine platform, '', Surefire 2.22.2 would not run",
    "3.5.6, api engine, surefire-junit47, tied to surefire-junit47",
    "3.5.6, junit4, surefire-testng, tied to surefire-testng",
    "3.5.6, junit4 platform, '', only JUnit Platform tests",
    "3.5.6, junit4 testng, '', only TestNG tests",
  })
  void saysWhatToChange(String surefire, String dependencies, String own, String advice) {
    assertThatThrownBy(providers(surefire, dependencies, own)::framework)
        .isInstanceOf(GenerationFailure.class)
        .hasMessageContaining(advice);
  }

  private static Providers providers(String surefire, String dependencies, String own) {
    Map<String, String> versions =
        Stream.of(dependencies.split(" "))
            .filter(ARTIFACTS::containsKey)
            .map(ARTIFACTS::get)
            .collect(
                Collectors.toMap(
                    id -> id.substring(0, id.lastIndexOf(':')),
                    id -> id.substring(id.lastIndexOf(':') + 1)));
    return new Providers(surefire, versions, Set.of(own));
  }
}
