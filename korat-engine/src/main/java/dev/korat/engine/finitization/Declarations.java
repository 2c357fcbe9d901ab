package dev.korat.engine.finitization;

import dev.korat.engine.spec.Bounding;
import dev.korat.engine.spec.FinitizationException;
import dev.korat.engine.spec.ValueSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A user's finitization, which may say something else at each scope. */
public final class Declarations {
  private static final Bounding SILENT =
      new Bounding("", Map.of(), Map.of(), Map.of(), Map.of(), List.of(), Map.of());
  public static final Declarations NONE = new Declarations(scope -> SILENT, 0, "");

  /** One of the value sets, at each scope. */
  record Declared(Declarations all, Function<Bounding, @Nullable ValueSet> path) {

    /** Decides what kind of domain it is; the scope decides only how many values there are. */
    ValueSet sample() {
      return Objects.requireNonNull(path.apply(all.sample));
    }

    ValueSet at(int scope) {
      return all.at(scope).map(path).orElse(ValueSet.NONE);
    }

    @Nullable Declared part(Function<ValueSet, @Nullable ValueSet> part) {
      return all.find(bounding -> Optional.ofNullable(path.apply(bounding)).map(part).orElse(null));
    }
  }

  private final IntFunction<Bounding> source;
  private final Bounding sample;
  private final String name;
  private final Map<Integer, Optional<Bounding>> scopes = new ConcurrentHashMap<>();

  /** Takes a scope at which no domain may be empty, and the name that a report gives it. */
  public Declarations(IntFunction<Bounding> source, int sampleScope, String name) {
    this.source = source;
    this.sample = source.apply(sampleScope);
    this.name = name;
    scopes.put(sampleScope, Optional.of(sample));
  }

  /** Empty if a domain is, as {@code range(1, scope)} is at scope 0. */
  private Optional<Bounding> at(int scope) {
    return scopes.computeIfAbsent(
        scope,
        key -> {
          try {
            return Optional.of(source.apply(scope));
          } catch (FinitizationException e) {
            if (e.isEmptyDomain()) {
              return Optional.empty();
            }
            throw e;
          }
        });
  }

  public Bounding sample() {
    return sample;
  }

  /** Empty if there is no finitization. */
  public String name() {
    return name;
  }

  @Nullable Declared find(Function<Bounding, @Nullable ValueSet> path) {
    return path.apply(sample) == null ? null : new Declared(this, path);
  }

  /** A number that the finitization gives, or 0 at a scope where it has no inputs. */
  int number(int scope, ToIntFunction<Bounding> number) {
    return at(scope).map(number::applyAsInt).orElse(0);
  }

  Bounding.@Nullable Group group(int scope, int index) {
    return at(scope)
        .filter(b -> index < b.groups().size())
        .map(b -> b.groups().get(index))
        .orElse(null);
  }
}
