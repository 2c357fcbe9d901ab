package dev.korat.engine.model;

import java.io.Serializable;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A graph of objects, to be drawn. In the pictures before and after one call, an object has the
 * same number.
 *
 * @param roots the named inputs
 * @param cut whether objects or slots were left out for their number
 */
public record Picture(List<Slot> roots, List<Box> objects, boolean cut) implements Serializable {

  /** An object, an array or a collection. */
  public record Box(int id, String type, List<Slot> slots) implements Serializable {}

  /** A field, a cell or an input. It has a text, or else leads to the object with that number. */
  public record Slot(String name, @Nullable String text, @Nullable Integer to)
      implements Serializable {}

  /** How many objects and slots it has. */
  public int size() {
    return objects.stream().mapToInt(box -> 1 + box.slots().size()).sum();
  }

  /** The same for pictures that differ only in their values. */
  private String shape() {
    return objects.stream()
        .map(box -> box.type() + box.slots().stream().map(Slot::to).toList())
        .collect(Collectors.joining());
  }

  /** The smallest of each shape, and then other values for them while there is room. */
  public static List<Picture> gallery(Collection<Picture> all, int room) {
    List<Picture> bySize =
        all.stream().distinct().sorted(Comparator.comparingInt(Picture::size)).toList();
    Set<String> shapes = new HashSet<>();
    Set<Picture> chosen = new LinkedHashSet<>();
    bySize.stream().filter(picture -> shapes.add(picture.shape())).forEachOrdered(chosen::add);
    chosen.addAll(bySize);
    return chosen.stream().limit(room).sorted(Comparator.comparingInt(Picture::size)).toList();
  }
}
