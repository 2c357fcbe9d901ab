package dev.korat.engine.search;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Scalar;
import dev.korat.engine.finitization.States;
import dev.korat.engine.hook.Monitor;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves an input between a candidate and plain, editable parts. */
public final class Parts {
  private Parts() {}

  /** The input that a complete candidate stands for, whatever has been written to it since. */
  public static Part capture(Candidate candidate) {
    Map<Node, Choice> parts = new HashMap<>();
    List<Node> nodes =
        Arrays.asList(candidate.assignment.live).subList(0, candidate.assignment.liveCount);
    nodes.forEach(node -> parts.put(node, start(node)));
    for (Node node : nodes) {
      if (!(node.shape instanceof States) && parts.get(node) instanceof Part part) {
        for (Slot slot : node.slots) {
          part.slots().add(choiceOf(slot, parts));
        }
      }
    }
    return (Part) Objects.requireNonNull(parts.get(candidate.assignment.roots));
  }

  /** A state of a class that is built through its API is spelt out as its calls. */
  private static Choice start(Node node) {
    if (node.shape instanceof States states) {
      return node.slots[0].chosen ? states.spell(node.slots[0].constant) : Constant.NULL;
    }
    return new Part(node.shape);
  }

  /**
   * The input of the last run, as far as it had been read; null if there has been none. Slots that
   * have no value yet hold null.
   */
  public static @Nullable Part current(Monitor monitor) {
    return monitor.heap instanceof Accesses accesses ? capture(accesses.candidate()) : null;
  }

  private static Choice choiceOf(Slot slot, Map<Node, Choice> parts) {
    if (!slot.chosen) {
      return Constant.NULL;
    }
    return slot.target == null ? slot.constant : literalOr(slot.target, parts);
  }

  /** The classic API can put strings and numbers in a pool, like any other object. */
  private static Choice literalOr(Node node, Map<Node, Choice> parts) {
    return node instanceof ObjectNode
            && (node.instance() instanceof String || Scalar.of(node.instance().getClass()) != null)
        ? Constant.of((Serializable) node.instance(), 0)
        : Objects.requireNonNull(parts.get(node));
  }

  /** Makes a candidate stand for an input, whether or not its domains have the values. */
  public static void adopt(Candidate candidate, Part roots) {
    candidate.keepOnly(0);
    adopt(candidate, candidate.assignment.roots, roots, new HashMap<>());
  }

  private static void adopt(Candidate candidate, Node node, Part part, Map<Part, Node> nodes) {
    nodes.put(part, node);
    for (Slot slot : node.slots) {
      candidate.assignment.push(slot, 1);
      Choice choice = part.slots().get(slot.index);
      if (choice instanceof Part target) {
        Node known = nodes.get(target);
        if (known != null) {
          candidate.assignment.holdNode(slot, known);
        } else {
          Pool pool = candidate.assignment.store.pool(target.shape(), target.length());
          adopt(candidate, candidate.assignment.holdFresh(slot, pool), target, nodes);
        }
      } else {
        candidate.assignment.hold(slot, (Constant) choice);
      }
    }
  }
}
