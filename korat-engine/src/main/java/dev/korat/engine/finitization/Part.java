package dev.korat.engine.finitization;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * One object of an input, as plain data that can be edited. Parts are compared by identity, and may
 * be shared and form cycles.
 */
public final class Part implements Choice {
  private final Shape shape;
  private final List<Choice> slots = new ArrayList<>();

  public Part(Shape shape) {
    this.shape = shape;
  }

  public Shape shape() {
    return shape;
  }

  /** What each slot holds. Changes to the list change the part. */
  public List<Choice> slots() {
    return slots;
  }

  /** This part and all that it leads to, nearest first. */
  public List<Part> reachable() {
    List<Part> parts = new ArrayList<>(List.of(this));
    Set<Part> seen = new HashSet<>(parts);
    for (int i = 0; i < parts.size(); i++) {
      for (Choice choice : parts.get(i).slots) {
        if (choice instanceof Part part && seen.add(part)) {
          parts.add(part);
        }
      }
    }
    return parts;
  }

  /** A copy of this part and all that it leads to. */
  public Part copy() {
    Map<Choice, Part> copies = new HashMap<>();
    List<Part> parts = reachable();
    parts.forEach(part -> copies.put(part, new Part(part.shape)));
    for (Part part : parts) {
      List<Choice> copied = Objects.requireNonNull(copies.get(part)).slots;
      part.slots.forEach(
          choice -> copied.add(choice instanceof Part ? copies.get(choice) : choice));
    }
    return Objects.requireNonNull(copies.get(this));
  }

  /** Whether it stands for calls of a class that is built through its API. */
  public boolean isCall() {
    return shape instanceof Made made && made.isCall();
  }

  public int length() {
    return shape.isSequence() ? slots.size() / shape.domains().size() : 0;
  }
}
