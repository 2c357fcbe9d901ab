package dev.korat.plugin.maven;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.maven.model.Plugin;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** The parameters that one execution of another plugin will see. */
record PluginRun(@Nullable Xpp3Dom configuration, Function<String, @Nullable String> properties) {

  /** The executions of a goal that are bound to a phase. */
  static List<PluginRun> of(
      @Nullable Plugin plugin, String goal, Function<String, @Nullable String> properties) {
    if (plugin == null) {
      return List.of();
    }
    return plugin.getExecutions().stream()
        .filter(execution -> execution.getGoals().contains(goal))
        .filter(
            execution -> !"none".equals(execution.getPhase()) && !"".equals(execution.getPhase()))
        .map(execution -> new PluginRun((Xpp3Dom) execution.getConfiguration(), properties))
        .toList();
  }

  /** A parameter, from its element in the POM or else from its property. */
  Optional<String> value(String element, String property) {
    return values(element, property).stream().findFirst();
  }

  List<String> values(String element, String property) {
    Xpp3Dom node = configuration == null ? null : configuration.getChild(element);
    List<String> configured =
        node == null
            ? List.of()
            : texts(
                Stream.concat(Stream.of(node), Stream.of(node.getChildren()))
                    .map(Xpp3Dom::getValue));
    return configured.isEmpty() ? texts(Stream.ofNullable(properties.apply(property))) : configured;
  }

  boolean flag(String element, String property) {
    return value(element, property).filter(Boolean::parseBoolean).isPresent();
  }

  /** A reference to a property that is not set counts as no value, as it does for Maven. */
  private static List<String> texts(Stream<String> values) {
    return values
        .filter(Objects::nonNull)
        .map(String::strip)
        .filter(value -> !value.isEmpty() && !value.matches("\\$\\{[^}]*}"))
        .toList();
  }
}
