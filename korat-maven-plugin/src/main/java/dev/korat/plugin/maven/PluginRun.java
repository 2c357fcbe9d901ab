package dev.korat.plugin.maven;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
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

  /** The first such execution, or one with no configuration. */
  static PluginRun first(
      @Nullable Plugin plugin, String goal, Function<String, @Nullable String> properties) {
    return of(plugin, goal, properties).stream()
        .findFirst()
        .orElse(new PluginRun(null, properties));
  }

  /** A parameter, from its element in the POM or else from its property. */
  Optional<String> value(String element, String property) {
    return values(element, property).stream().findFirst();
  }

  List<String> values(String element, String property) {
    List<String> configured = values(element);
    return configured.isEmpty() ? texts(Stream.ofNullable(properties.apply(property))) : configured;
  }

  /** A parameter that has no property. */
  List<String> values(String element) {
    return texts(
        node(element)
            .flatMap(node -> Stream.concat(Stream.of(node), Stream.of(node.getChildren())))
            .map(Xpp3Dom::getValue));
  }

  Map<String, String> map(String element) {
    Map<String, String> entries = new TreeMap<>();
    for (Xpp3Dom entry : node(element).flatMap(node -> Stream.of(node.getChildren())).toList()) {
      texts(Stream.of(entry.getValue())).forEach(value -> entries.put(entry.getName(), value));
    }
    return entries;
  }

  private Stream<Xpp3Dom> node(String element) {
    return Stream.ofNullable(configuration == null ? null : configuration.getChild(element));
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
