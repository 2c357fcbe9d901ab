package dev.korat.engine.finitization;

import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.model.Origins;
import dev.korat.engine.model.Way;
import dev.korat.engine.spec.Names;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The {@code build()} with which a nested class makes its outer class. */
record Builder(Executable build, Members members) {
  static Optional<Builder> of(
      Class<?> type, ModuleCode code, Function<Class<?>, Members> membersOf) {
    return Stream.of(type.getDeclaredClasses())
        .filter(nested -> code.contains(nested.getName()) && !nested.isInterface())
        .sorted(Comparator.comparing(Class::getName))
        .map(membersOf)
        .filter(members -> !members.makers().isEmpty())
        .flatMap(members ->
            members.methods().stream()
                .filter(each -> each.getName().equals("build") && each.getParameterCount() == 0)
                .filter(each -> Makers.resultOf(each) == type)
                .filter(each -> each.getDeclaringClass().getDeclaringClass() == type)
                .map(each -> new Builder(each, members)))
        .findFirst();
  }

  Class<?> type() {
    return build.getDeclaringClass();
  }

  /** Adds what it makes of each of its own states, unless that has a null where none may be. */
  void fill(Domain domain, Site site, Domains domains) {
    List<Field> required =
        ClassShape.fieldsOf(site.raw()).stream()
            .filter(field ->
                !field.getType().isPrimitive() && !domains.fields.of(field, site.type()).nullable())
            .toList();
    Recipe recipe = Recipe.guarded(build, members.gate(build, 0), true);
    Makers.add(
        domain,
        site,
        recipe.accepting(
            made -> required.stream().allMatch(field -> Constant.read(field, made) != null)),
        domains);
  }

  /** Takes the calls of the class that it makes, none of which is made on the result. */
  Origins.Built describe(Repertoire made, ModuleCode code) {
    Gaps gaps = new Gaps(made.type().raw(), code);
    List<String> leftOut =
        made.operations().stream()
            .filter(operation -> operation.self() >= 0 && gaps.mayGiveState(operation.member()))
            .map(operation -> Names.signature(operation.member()))
            .map(name -> name + ": no sequence goes on from what a builder has made")
            .toList();
    return new Origins.Built(
        made.type().raw().getName(),
        Way.CALLS,
        type().getSimpleName() + ".build() makes it",
        leftOut.isEmpty() ? null : new Origins.Walked(0, 0, 0, 0, 0, 0, 0, leftOut),
        null);
  }
}
