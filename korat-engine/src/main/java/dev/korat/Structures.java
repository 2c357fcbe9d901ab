package dev.korat;

import dev.korat.engine.model.Enumeration;
import dev.korat.engine.worker.InProcess;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The structures that a predicate accepts, one of each isomorphism class, as ordinary objects.
 *
 * <pre>{@code
 * static Stream<SearchTree> trees() {
 *   return Structures.of(SearchTree.class).scope(4).stream();
 * }
 * }</pre>
 *
 * @param <T> the class of the structures
 */
public final class Structures<T> {
  private final Class<T> type;
  private @Nullable Finitization<T> finitization;
  private @Nullable Integer scope;
  private @Nullable String predicate;
  private @Nullable String method;
  private List<Integer> arguments = List.of();

  private Structures(Class<T> type) {
    this.type = type;
  }

  /** The structures of a class, to be bounded by {@link #scope} or {@link #arguments}. */
  public static <T> Structures<T> of(Class<T> type) {
    return new Structures<>(type);
  }

  /** The structures within a finitization. What it leaves unsaid needs a {@link #scope}. */
  public static <T> Structures<T> of(Finitization<T> finitization) {
    Structures<T> structures = new Structures<>(finitization.subject);
    structures.finitization = finitization;
    return structures;
  }

  /** At most so many objects of each class, lengths up to it, and small values to match. */
  public Structures<T> scope(int size) {
    scope = size;
    return this;
  }

  /** Takes the bounds from the class's static {@code finX} method, called with these numbers. */
  public Structures<T> arguments(int... numbers) {
    arguments = IntStream.of(numbers).boxed().toList();
    return this;
  }

  /** The name of that method, if it is not {@code fin} and the name of the class. */
  public Structures<T> finitizationMethod(String name) {
    method = name;
    return this;
  }

  /** The boolean method that accepts the valid structures, if it is not {@code repOK}. */
  public Structures<T> predicate(String name) {
    predicate = name;
    return this;
  }

  /** Searches on as each structure is asked for. Every one is new, and shares no object. */
  public Stream<T> stream() {
    var query =
        new Enumeration.Query(type.getName(), predicate, List.of(), scope, method, arguments);
    InProcess search = new InProcess(type, query, finitization);
    Spliterator<T> structures =
        new Spliterators.AbstractSpliterator<>(
            Long.MAX_VALUE, Spliterator.ORDERED | Spliterator.NONNULL) {
          @Override
          public boolean tryAdvance(Consumer<? super T> action) {
            Object next = search.next();
            if (next != null) {
              action.accept(type.cast(next));
            }
            return next != null;
          }
        };
    return StreamSupport.stream(structures, false).onClose(search::close);
  }
}
