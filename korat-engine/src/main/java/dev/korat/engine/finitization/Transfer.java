package dev.korat.engine.finitization;

import dev.korat.engine.model.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Carries sequences of calls from the sandbox that found them to another that has the same class.
 */
public final class Transfer {
  private static final Extent ALL_SHAPES = new Extent(1, Extent.Values.BOUNDARY);

  private final Repertoire to;
  private final Map<Shape, Optional<Shape>> shapes = new HashMap<>();
  private final Map<Choice, Choice> carried = new HashMap<>();

  public Transfer(Repertoire from, Repertoire to) {
    this.to = to;
    for (Operation theirs :
        Stream.concat(from.operations().stream(), from.asides().stream()).toList()) {
      Optional<Operation> ours = Optional.ofNullable(to.operation(theirs.key()));
      shapes.put(theirs.call(), ours.map(Operation::call));
      shapes.put(theirs.result(), ours.map(Operation::result));
      shapes.put(theirs.attempt(), ours.map(Operation::attempt));
    }
  }

  /** Null if this sandbox cannot make one of the arguments. */
  public @Nullable Choice carry(Choice calls) {
    return carry(calls, new Domain("a sequence"));
  }

  private @Nullable Choice carry(Choice choice, Domain domain) {
    if (choice instanceof Constant constant) {
      return carry(constant);
    }
    Choice known = carried.get(choice);
    if (known != null) {
      return known;
    }
    Part theirs = (Part) choice;
    Shape shape =
        shapes.computeIfAbsent(theirs.shape(), other -> shapeLike(other, domain)).orElse(null);
    if (shape == null) {
      return null;
    }
    Part ours = new Part(shape);
    for (Choice slot : theirs.slots()) {
      Choice value = carry(slot, shape.domain(ours.slots().size()));
      if (value == null) {
        return null;
      }
      ours.slots().add(value);
    }
    carried.put(choice, ours);
    return ours;
  }

  private Constant carry(Constant constant) {
    try {
      if (constant.value() instanceof Value.Constant field) {
        return Constant.ofFields(List.of(to.load(field.owner()).getDeclaredField(field.name())))
            .get(0);
      }
      return constant.value() instanceof Value.ClassLiteral type
          ? Constant.of(to.load(type.className()))
          : constant;
    } catch (NoSuchFieldException e) {
      throw new LinkageError("cannot read " + constant.value(), e);
    }
  }

  private Optional<Shape> shapeLike(Shape other, Domain domain) {
    return other instanceof InTurn link
        ? Optional.of(to.link(link.gives()))
        : domain.shapes(ALL_SHAPES).stream()
            .filter(shape -> nameOf(shape).equals(nameOf(other)))
            .findFirst();
  }

  private static String nameOf(Shape shape) {
    return shape instanceof Recipe recipe
        ? recipe.maker().toString()
        : ((ArrayShape) shape).type().getName();
  }
}
